# Model-labelled. ../README.md has the format.
application: amazon
demonstrations:
- name: '3'
  kind: visit
  steps:
  - {action: wait}
  answer: '3'
  goals:
  - Add <every all the Samsung *products* in Today's Deals> to my cart. || 1,4 || -
  - Save <every every one of today's *deals* that isn't from Samsung> to my wish list. || 2,3 || -
  - Put <every today's *deals* from Sony or Anker> in the basket || 2,3 || -
  - How many <count *deals* today are on monitors>? || 4 || -
  - How many <count limited time *deals*> are running today? || all || -
  - Buy <one the cheapest *item* in Today's Deals>. || all || C-
  - Open <one today's *deal* with the highest percentage off>. || all || B+
  - Add <one the priciest Samsung *deal* of the day> to my cart. || 1,4 || C+
  - <which Which of today's *deals* had the highest list price before the discount>? || all || D+
  - Wishlist <every all of today's *deals* that are at least ~20%~ off>. || all || B+=
  - How many <count of today's *deals* cost less than ~$200~>? || all || C-
- name: '4'
  kind: visit
  steps:
  - {action: wait}
  answer: '6'
  goals:
  - Add <every all discounted *products* under "More items to explore"> to my cart. || 2,4 || -
  - In More items to explore, save <every every *item* with a Best Seller badge> to my list. || 3 || -
  - Grab <every any *product* in More items to explore that's running low on stock> before it sells out. || 4 || -
  - From More items to explore, add <every the *items* not made by Apple> to the cart. || 1,2,4 || -
  - How many <count *products* in More items to explore have free delivery>? || all || -
  - Count <count the Logitech or Bose *items* in More items to explore>. || 1,4 || -
  - Open <one the most reviewed *product* in More items to explore>. || all || A+
  - Add <one the cheapest *item* from More items to explore> to my cart. || all || B-
  - Show me <one the discounted *item* in More items to explore with the most ratings>. || 2,4 || A+
  - <which Which *product* under More items to explore has the fewest ratings>? || all || A-
  - Wishlist <every all *items* in More items to explore with over ~10,000~ ratings>. || all || A+
- name: '5'
  kind: visit
  steps:
  - {action: wait}
  answer: '4'
  goals:
  - Add <every all the Apple *products* recommended for me> to my cart. || 2,7 || -
  - Save <every every recommended *item* from Samsung or Sony> to my wish list. || 1,3,6 || -
  - 'I need a new desk setup: put <every the *monitors* and mice in my recommendations> in the cart. || 5,6 || -'
  - Wishlist <every my recommended *products*, except the Apple ones>. || 1,3,4,5,6,8 || -
  - How many <count of my recommended *items* ship with Prime>? || all || -
  - How many <count Samsung *products*> are in Recommended for you? || 1,6 || -
  - Buy <one the cheapest *thing* recommended for me>. || all || A-
  - Open <one the most expensive *product* in Recommended for you>. || all || A+
  - Add <one the lower-priced Apple *device* in my recommendations> to the basket. || 2,7 || A-
  - <which Which recommended Samsung *product* costs the most>? || 1,6 || A+
  - Add <every all recommended *items* under ~$100~> to my cart. || all || A-
  - Count <count the *products* recommended for me that cost ~$349~ and up>. || all || A+=
- name: '6'
  kind: visit
  steps:
  - {action: wait}
  answer: '5'
  goals:
  - Add <every all the top rated *books*> to my cart. || 1,4,5 || -
  - We're moving house. Save <every every kitchen *appliance* in the top rated section> to my wish list. || 6,7,8 || -
  - Wishlist <every the top rated *products* that aren't books>. || 2,3,6,7,8 || -
  - put <every any *toys* from Top rated across categories> in my basket || 2 || -
  - How many <count top rated *items* are from Ninja or Vitamix>? || 6,8 || -
  - How many <count *books*> made the top rated list? || 1,4,5 || -
  - Order <one the cheapest top rated *book*>. || 1,4,5 || A-
  - Open <one the priciest *item* in Top rated across categories>. || all || A+
  - Add <one the most expensive top rated kitchen *appliance*> to the cart. || 6,7,8 || A+
  - <which Which top rated *product* has the lowest price>? || all || A-
  - Add <every every top rated *item* costing at most ~$20~> to my cart. || all || A-=
  - How many <count top rated kitchen *appliances* are over ~$300~>? || 6,7,8 || A+
- name: '7'
  kind: visit
  steps:
  - {action: wait}
  answer: '10'
  goals:
  - Save <every all new *arrivals* from Apple> to my wish list. || 1,3 || -
  - Add <every the newly arrived kitchen *appliances*> to my cart. || 4,7 || -
  - Find <every any *clothing* among the new arrivals> and add it to the basket. || 5 || -
  - Wishlist <every every new *arrival* other than the vacuum and the blender>. || 1,3,4,5,6,8 || -
  - How many <count new *arrivals* are made by Dyson or Ring>? || 2,6 || -
  - Count <count the *products* in New arrivals for you>. || all || -
  - Buy <one the least expensive new *arrival*>. || all || A-
  - Show me <one the dearest new *arrival* that isn't an Apple product>. || 2,4,5,6,7,8 || A+
  - Add <one the cheapest kitchen *appliance* in New arrivals> to my cart. || 4,7 || A-
  - <which Which new *arrival* costs the most>? || all || A+
  - Put <every all new *arrivals* priced above ~$500~> on my wish list. || all || A+
  - My budget is tight. How many <count new *arrivals* cost ~$199~ or less>? || all || A-=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: 3 Cart}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: 3 Cart}
  - {action: click, target: Proceed to checkout}
  goals:
  - '-'
- name: page 4
  kind: visit
  steps:
  - {action: click, target: Deliver to}
  - {action: click, target: Your Addresses}
  goals:
  - '-'
- name: page 5
  kind: visit
  steps:
  - {action: click, target: Registry}
  goals:
  - '-'
- name: page 6
  kind: visit
  steps:
  - {action: click, target: Returns & Orders}
  goals:
  - '-'
- name: page 7
  kind: visit
  steps:
  - {action: click, target: '[oxxh]'}
  goals:
  - '-'
