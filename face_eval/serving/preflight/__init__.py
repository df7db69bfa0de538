"""Does the cue reach the model, and does its reasoning come back?"""
