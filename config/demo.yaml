# A quick look: the whole workflow on a million words, with short training.
default_corpus: [abc, europarl]
results_dir: results/demo

tagger:
  teach_tokens: 100000

skipgram:
  engine: kernel

phrases:
  dimensions: 64
  wordnet_steps: 500
  model_dimensions: 128

antonyms:
  dimensions: 64
  steps: 200
