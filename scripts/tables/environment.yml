# The one source that npm lacks. Only its list of words is read, so it is installed without its dependencies.
channels:
  - conda-forge
dependencies:
  - spacy-model-ja_core_news_md=3.8.0
