title: Weather
dice: d100
rows:
  01-50: Rain for ${1d6} hours
  51-95: Sun
  96-00: A storm breaks within the hour.
