"""The peer in the speed benchmark: datasketch's MinHash LSH, by its fastest documented calls, on the folders given."""

import re
import resource
import sys
import unicodedata
from pathlib import Path

from datasketch import MinHash, MinHashLSH

SHINGLE = 8
NOT_PROSE = re.compile(r"\A---\n.*?\n---\n|```.*?```|https?://[!-~]+", re.S)


def shingles(file):
    prose = NOT_PROSE.sub("", file.read_text(encoding="utf-8"))
    letters = re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", prose).lower())
    return {letters[at : at + SHINGLE].encode() for at in range(max(1, len(letters) - SHINGLE + 1))}


files = [file for folder in sys.argv[1:] for file in Path(folder).rglob("*") if file.suffix in (".md", ".mdx", ".mdoc")]
index = MinHashLSH(threshold=0.8, num_perm=128)
repeats = 0
for key, signature in enumerate(MinHash.generator(map(shingles, files), num_perm=128)):
    repeats += bool(index.query(signature))
    index.insert(key, signature)

print(repeats, "of", len(files))
usage = resource.getrusage(resource.RUSAGE_SELF)
print(usage.ru_utime + usage.ru_stime, usage.ru_maxrss, file=sys.stderr)
