# Model-labelled. ../README.md has the format.
application: pinterest
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: wait}
  answer: '1'
  goals:
  - Save <every all of Alex Morgan's *pins* in my home feed>. || 1,5,6,8 || -
  - I'm hungry! Save <every the food *pins* on the home page> to Recipes to Try. || 9,17,18 || -
  - Hide <every every *pin* in today's feed by Lily Watson or David Park> || 7,13,15,17,18,20 || -
  - Like <every the home feed *pins* with "Setup" in the title>. || 1,8 || -
  - How many <count *pins* in my feed are from Marco Rivera>? || 9,11,12 || -
  - Count <count the home feed *pins* about clothes or shoes>. || 6,13,15,16 || -
  - Open <one the most popular *pin* in my home feed>. || all || A+
  - Like <one Emma Thompson's least liked *pin* on the home page>. || 3,14,19 || A-
  - Share <one the top-liked *pin* by Sarah Chen in today's feed>. || 2,16 || A+
  - <which Which of Alex Morgan's *pins* in my feed has the fewest likes>? || 1,5,6,8 || A-
  - Save <every all home feed *pins* with over ~150~ likes>. || all || A+
  - How many <count *pins* in today's feed have ~100~ likes or more>? || all || A+=
- name: '2'
  kind: visit
  steps:
  - {action: click, target: Explore}
  answer: '3'
  goals:
  - On Explore, save <every all the food *pins*> to Recipes to Try. || 2,3,5,6,8,10,14,16,17,18 || -
  - Like <every every trending *pin* by Nina Rodriguez>. || 3,9,14 || -
  - We're redecorating. Save <every the home interior *pins* on Explore> to Home Decor Ideas. || 1,4,7,9,11,12,13,15,19,20 || -
  - Hide <every Alex Morgan's food *pins*> from the Explore page || 16,18 || -
  - How many <count *pins* under Popular right now are by Emma Thompson or Sarah Chen>? || 5,7,10,12,15 || -
  - How many <count Explore *pins* have "Bowl" in their name>? || 6,16 || -
  - Download <one the most liked *pin* on Explore>. || all || A+
  - Comment "Underrated!" on <one David Park's least popular *pin* in Explore>. || 2,4,19 || A-
  - Open <one Nina Rodriguez's best-liked trending *pin*>. || 3,9,14 || A+
  - <which Which *pin* by Alex Morgan on Explore has the fewest likes>? || 16,18,20 || A-
  - Save <every the Explore *pins* with at least ~135~ likes>. || all || A+=
  - Count <count Sarah Chen's trending *pins* with under ~100~ likes>. || 7,10 || A-
- name: '3'
  kind: visit
  steps:
  - {action: click, target: Profile}
  answer: '1'
  goals:
  - Make <every all my *boards*> secret. || 3,4,5,6,7,8,9,10 || -
  - Archive <every the *boards* with "Ideas" in the name>. || 3,6 || -
  - Invite Alex Morgan to <every my travel and wedding *boards*> || 5,10 || -
  - 'Starting fresh: delete <every every *board* except Recipes to Try>. || 3,5,6,7,8,9,10 || -'
  - How many <count *boards* do I have>? || 3,4,5,6,7,8,9,10 || -
  - How many <count of my *boards* are about cooking or fashion>? || 4,8 || -
  - Open <one my *board* with the most pins>. || 3,4,5,6,7,8,9,10 || A+
  - Delete <one my emptiest *board*>. || 3,4,5,6,7,8,9,10 || A-
  - Share <one the biggest of my "Ideas" *boards*>. || 3,6 || A+
  - <which Which of my *boards* has the fewest pins>? || 3,4,5,6,7,8,9,10 || A-
  - Archive <every any *boards* with fewer than ~4~ pins>. || 3,4,5,6,7,8,9,10 || A-
  - Count <count my *boards* holding ~5~ pins or more>. || 3,4,5,6,7,8,9,10 || A+=
- name: '4'
  kind: visit
  steps:
  - {action: click, target: Profile}
  - {action: click, target: '[6sxp]'}
  answer: '1'
  goals:
  - Remove <every all noodle or pasta *pins*> from my Recipes to Try board. || 1,6 || -
  - In Recipes to Try, like <every every *pin* that isn't Sarah Chen's>. || 1,2,3,5,6 || -
  - Move <every the *pins* with "Bowl" in the title> from my recipes board to Gift Ideas || 2,5 || -
  - I'm off chocolate, so unsave <every any cake *pins* on my recipe board>. || 3 || -
  - How many <count *pins* in Recipes to Try come from Marco Rivera or Lily Watson>? || 3,5 || -
  - Count <count the *recipes* saved on my Recipes to Try board>. || all || -
  - Open <one the most liked *pin* in Recipes to Try>. || all || A+
  - Take <one the least popular *recipe*> off my Recipes to Try board. || all || A-
  - Send <one the less liked of the bowl *pins* in Recipes to Try> to Nina. || 2,5 || A-
  - <which Which *recipe* on my recipes board has the most likes>? || all || A+
  - Download <every the *pins* in Recipes to Try with more than ~110~ likes>. || all || A+
  - How many <count *pins* on my recipe board have at most ~108~ likes>? || all || A-=
