title: Strangers
rows:
  - a pedlar with ${2d4} mules
  - a lost tax collector
  - a wolf that knows your name
