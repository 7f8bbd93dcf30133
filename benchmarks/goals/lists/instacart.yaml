# Model-labelled. ../README.md has the format.
application: instacart
demonstrations:
- name: page 1
  kind: visit
  steps:
  - {action: click, target: Account}
  goals:
  - '-'
- name: '1'
  kind: visit
  steps:
  - {action: click, target: '[5uei]'}
  answer: '1'
  goals:
  - Add <every all the *fruit* at Fresh Market> to my cart. || 1,2,3 || -
  - Put <every every meat *product* from Fresh Market> on my shopping list. || 9,10 || -
  - Notify me about <every any Fresh Market *items* that are out of stock> || 8 || -
  - From Fresh Market, favorite <every the *groceries* sold by the pound>. || 1,2,9,10 || -
  - How many <count *products* at Fresh Market are in stock>? || 1,2,3,4,5,6,7,9,10 || -
  - How many <count bakery *items* does Fresh Market list>? || 7,8 || -
  - Add <one the cheapest *item* at Fresh Market> to my basket. || all || A-
  - Show me <one the priciest *product* Fresh Market sells>. || all || A+
  - Get me two of <one the least expensive *meat* at Fresh Market>. || 9,10 || A-
  - <which Which *fruit* costs the most at Fresh Market>? || 1,2,3 || A+
  - Add <every all in-stock Fresh Market *items* under ~$4~> to the cart. || 1,2,3,4,5,6,7,9,10 || A-
  - How many <count Fresh Market *products* cost ~$4.99~ or more>? || all || A+=
