"""The built-in charts, a module for each subject. Every module here is loaded by a build."""
