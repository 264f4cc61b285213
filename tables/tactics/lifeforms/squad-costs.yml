title: Team and squad costs
label: Points cost
page: 178
aliases: [squad totals, squad base cost, weapon team base cost, pre-calculated costs]
answer: Points for the figures alone, in a weapon team ({=squad-pricing:team_soldiers} military) or a squad ({=squad-pricing:squad_soldiers} military and a sergeant). Equipment is extra.
columns:
  species: {title: Species, type: link}
  team: {title: Weapon team, short: Team}
  squad: {title: Squad}
rows:
  human-squad-cost:
    name: Human team and squad
    species: human
    team: 30
    squad: 55
  feral-squad-cost:
    name: Feral team and squad
    species: feral
    team: 36
    squad: 65
  hulker-squad-cost:
    name: Hulker team and squad
    species: hulker
    team: 45
    squad: 80
  erekish-squad-cost:
    name: Erekish team and squad
    aliases: [Precursor squad cost]
    species: erekish
    team: 36
    squad: 66
  kerin-squad-cost:
    name: K'Erin team and squad
    aliases: [Kerin squad cost]
    species: kerin
    team: 39
    squad: 72
  soulless-squad-cost:
    name: Soulless team and squad
    species: soulless
    team: 60
    squad: 100
    rulings:
      - printed: A Soulless weapon team costs 30.
        ruling: Use 60.
        reason: It is three figures at 20 each, and page 152 rules out discounts.
        confidence: firm
  converted-squad-cost:
    name: Converted team and squad
    species: converted
    team: 45
    squad: 80
  horde-squad-cost:
    name: Horde team and squad
    page: 179
    species: horde
    team: 30
    squad: 55
  serian-squad-cost:
    name: Serian team and squad
    page: 179
    aliases: [Engineer squad cost]
    species: serian
    team: 33
    squad: 60
  swift-squad-cost:
    name: Swift team and squad
    page: 179
    species: swift
    team: 36
    squad: 65
  keltrin-squad-cost:
    name: Keltrin team and squad
    page: 179
    aliases: [Skulker squad cost]
    species: keltrin
    team: 36
    squad: 65
  hakshan-squad-cost:
    name: Hakshan team and squad
    page: 179
    species: hakshan
    team: 30
    squad: 55
  clones-squad-cost:
    name: Clone team and squad
    page: 179
    aliases: [The Many squad cost]
    species: clones
    team: 45
    squad: 80
  ystrik-squad-cost:
    name: Ystrik team and squad
    page: 179
    aliases: [Manipulator squad cost]
    species: ystrik
    team: 24
    squad: 45
  krag-squad-cost:
    name: Krag team and squad
    page: 179
    aliases: [Dwarf squad cost]
    species: krag
    team: 30
    squad: 55
