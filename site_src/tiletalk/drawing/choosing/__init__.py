"""What the figures about choosing a play share: whose values they use, and what those have won."""
