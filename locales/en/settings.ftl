### The Settings screen, and About.

settings-language = Language
settings-language-of-system = Same as this device
