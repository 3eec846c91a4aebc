# The sources that npm lacks. Only their words and word vectors are read, so they are installed without their dependencies.
channels:
  - conda-forge
dependencies:
  - spacy-model-ja_core_news_md=3.8.0
  - spacy-model-zh_core_web_md=3.8.0
