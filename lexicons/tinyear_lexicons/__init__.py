"""Data: phone sets, dictionaries, readings and example vocabularies."""
