# Model-labelled. ../README.md has the format.
application: figma-text-and-typography
demonstrations:
- name: '2'
  kind: visit
  steps:
  - {action: wait}
  answer: '2'
  goals:
  - Switch <every all *text layers* set in a Noto font> to Inter. || 8,9,10 || -
  - Detach the style from <every every *layer* that has a text style applied>. || 1,2,3,6,7,12,17 || -
  - Lock <every the *layers* with "Header" in their name> || 3,17,19 || -
  - Make <every all Inter Medium *text layers*> Bold. || 5,15 || -
  - How many <count *text layers* don't use Inter>? || 3,6,8,9,10,11,12,16,17,19 || -
  - How many <count *layers* are in Montserrat or Poppins>? || 3,6,17 || -
  - Center <one the *text layer* with the largest font>. || all || A+
  - Select <one the *layer* with the tiniest text>. || all || A-
  - Underline <one the biggest Noto Sans *layer*>. || 8,9,10 || A+
  - <which Which Montserrat *layer* has the smallest font size>? || 3,17 || A-
  - Set letter spacing to -1% on <every all *layers* that are ~24px~ or larger>. || all || A+=
  - Count <count the Inter *layers* under ~16px~>. || 1,2,4,5,7,13,14,15,18,20 || A-
- name: page 2
  kind: visit
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Settings}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: Text Styles}
  answer: '2'
  goals:
  - 'Clean up the library: delete <every all unused *text styles*>. || 4,9,10,11,12 || -'
  - Change the font of <every every Montserrat *text style*> to Inter. || 3,8 || -
  - Duplicate <every the heading *styles*> || 1,3,4,10 || -
  - Set line height to 150% on <every all body *styles* that no layer uses>. || 9,11 || -
  - How many <count *text styles* use a font other than Inter>? || 3,5,7,8,10 || -
  - Count <count the semi bold *styles*>. || 3,4,5,12 || -
  - Rename <one the *text style* with the biggest font size> to "Hero". || all || A+
  - Bump <one the smallest *text style*> up to 12px. || all || A-
  - Duplicate <one the largest Inter *style*>. || 1,2,4,6,9,11,12 || A+
  - <which Which heading *style* has the smallest type>? || 1,3,4,10 || A-
  - Delete <every any *text styles* smaller than ~14px~>, they fail our legibility rules. || all || A-
  - How many <count *styles* are used by at least ~1~ layer>? || all || B+=
- name: page 6
  kind: visit
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  goals:
  - '-'
