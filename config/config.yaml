# Every setting, at its default. Override some with --configfile FILE, or top-level ones with --config KEY=VALUE.
# "auto" means: suited to the size of the corpus (docs/configuration.md has the formulas).

# A file, folder, glob or list of them. null is the default corpus, 11 million words from nltk_data.
corpus: null
# The parts of the default corpus to use.
default_corpus: [framenet, gutenberg, reuters, movie_reviews, brown, masc, abc, speeches, europarl]
# Looked in for published test sets before anything is downloaded.
data_dir: null
results_dir: results
seed: 1
# Bit-for-bit the same results at any --cores. Each job then uses one thread.
repeatable: false
# Training saves a checkpoint this often.
checkpoint_seconds: 300
# Built-in sets by name, and your own as {name: ..., path: ..., kind: phrases or antonyms, held_out: true}.
test_sets: [wordnet_phrases, wordnet_antonyms]
# Each is google_news, spacy, or the path of a word2vec, GloVe or fastText text file.
pretrained: [google_news]

downloads:
  # null is $RELVEC_CACHE, or else relvec's folder in your user cache.
  cache_dir: null
  # A conda channel, by name or address.
  channel: conda-forge
  published_url: https://raw.githubusercontent.com/{repository}/{commit}/{path}

reading:
  # The columns of vertical text, counted from 1, as {word: 1, tag: 2, lemma: 3}. null finds them from the data.
  columns: null
  # The field of JSON Lines that holds the text.
  text_field: text
  # A file is split into shards of about this many megabytes of text.
  shard_megabytes: 200
  # A larger share of malformed lines in a shard stops the run.
  max_malformed_share: 0.01

tagger:
  # The name or folder of a spaCy pipeline with Penn tags. en_core_web_sm is fetched for you.
  model: en_core_web_sm
  # spaCy tags this many tokens, and the fast tagger learns from them.
  teach_tokens: 1800000
  # spaCy tags everything instead.
  spacy_only: false

patterns:
  # Regular expressions over word classes (docs/your-corpus.md). The paper's methods use the first.
  tag_pattern: B* N* V A* P
  wide_tag_pattern: ([MBHNG] r*)* V (A* P)?
  # Dropped after matching, as are punctuation and one-character tokens.
  stop_words: [an, the, what, whatever, when, whenever, where, wherever, which, whichever, who, whoever, whom, whose, why, how]
  # Words and patterns seen this often are trained.
  min_count: auto
  # A list of verbs, or null to mine them: a verb is functional if it is in functional_min_patterns patterns
  # that hold a noun or adjective and are each seen functional_min_count times.
  functional_verbs: null
  functional_min_count: auto
  functional_min_patterns: auto

skipgram:
  # gensim, or kernel for relvec's own.
  engine: gensim
  dimensions: 50
  window: 5
  negatives: 5
  subsample: auto
  epochs: auto
  rate: 0.025

composition:
  # The paper's methods and their variants (docs/methods.md). They use skipgram's window, negatives and subsample.
  methods: [matrices, identity, mean, own_vector, matrices_from_identity]
  epochs: auto
  rate: 0.025

phrases:
  # The methods that beat the paper's (docs/methods.md) start from their own skip-gram vectors.
  dimensions: 192
  window: 2
  subsample: 1.0e-4
  epochs: auto
  # Batches of WordNet's synonyms and definitions that the vectors then learn from.
  wordnet_steps: 3000
  # Of the saved model's phrase vectors, at most.
  model_dimensions: 320
  # A sentence encoder to learn from and to score as a baseline, such as Xenova/all-MiniLM-L6-v2.
  # It needs the `teacher` extra.
  teacher: null
  # Words that flip a phrase's polarity. Which verbs do so is learned.
  negators: [not, never, "no", neither, nor, none, nothing, without, hardly, scarcely, rarely, seldom]

antonyms:
  # A corpus for the antonym vectors alone. null is `corpus`.
  corpus: null
  # What trains the antonym vectors, with skipgram's other settings. null is skipgram.engine.
  engine: kernel
  dimensions: 200
  # What the classifier learns from: wordnet, roget, antsynnet, and the paths of your own pair lists.
  lexicons: [wordnet]
  # Batches of pairs that the classifier's planes learn from, at most.
  steps: 1200

planes:
  # Where the paper's recipe takes its antonyms from: wordnet, roget, or the path of a pair list.
  antonyms: wordnet
  max_planes: 6
  weight_decay: 0.0003
  # The exported vectors are rotated for this plane of the largest set, counted from 1.
  export_plane: 1
  # The most frequent words are exported. null is all of them.
  export_words: 50000

study:
  seeds: 3
  corpus_percents: [12, 25, 50]
  # Trained beside composition.methods. Each changes one thing in the paper's method.
  methods: [matrices_small_start, matrices_identity_start, matrices_slow]
