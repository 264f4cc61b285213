"""Reads other tools' tables. Each format gives drafts; `settling` and `writing` do the rest."""
