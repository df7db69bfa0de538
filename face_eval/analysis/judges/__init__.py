"""A judge against another judge, or against people's labels."""
