"""Making content: forms, edits that keep comments, drafts, hints for wordings, and packs."""
