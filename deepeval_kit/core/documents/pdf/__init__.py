"""PDF files: from glyphs on pages back to headings, paragraphs, lists and tables."""
