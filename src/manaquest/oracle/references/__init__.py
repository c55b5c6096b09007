"""The pass that says what each pronoun means, and numbers the targets."""
