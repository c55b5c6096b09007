"""From the paragraphs of a face to the abilities that the engine runs."""
