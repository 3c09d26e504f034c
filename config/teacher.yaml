# Adds a sentence encoder as a teacher and as a baseline. It needs the `teacher` extra and the Hugging Face hub.
phrases:
  teacher: Xenova/all-MiniLM-L6-v2
