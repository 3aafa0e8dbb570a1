"""Evidence in, diagnoses out."""
