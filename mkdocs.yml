site_name: Tableside
site_description: Rules, tables and one-tap generators for the game table.
theme:
  name: material
plugins:
  - tableside:
      whole_site: true
validation:
  absolute_links: warn
  anchors: warn
  unrecognized_links: warn
