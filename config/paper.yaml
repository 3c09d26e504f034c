# The papers' settings and the published test sets, over the defaults of config.yaml.
test_sets:
  - wordnet_phrases
  - wordnet_antonyms
  - zeichner_paper
  - zeichner
  - relpatsim
  - levy_holt_dev
  - simverb_dev
  - simlex
  - antsynnet
  - gre
pretrained: [spacy, google_news]

tagger:
  teach_tokens: 2500000
patterns:
  min_count: 10
  functional_min_count: 20
  functional_min_patterns: 10

skipgram:
  subsample: 1.0e-5
  epochs: 3

composition:
  epochs: 1

antonyms:
  engine: null
  lexicons: [wordnet, antsynnet, roget]

planes:
  antonyms: roget
