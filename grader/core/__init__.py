"""The records that pass from stage to stage, and what every stage needs: errors, ids and text."""
