"""The machinery that matches patterns against text. It knows no Magic."""
