# Model-labelled. ../README.md has the format.
application: iw56
demonstrations:
- name: '1'
  kind: visit
  steps:
  - {action: click, target: gqpf}
  answer: '2'
  goals:
  - Add <every all the sci-fi *ebooks*> to my wishlist. || 1,2,3 || -
  - Buy <every every science fiction *book* except Echoes of AI>, I have that one. || 2,3 || -
  - Put <every the sci-fi *titles* with "Quantum" or "Glass" in the name> in my cart. || 2,3 || -
  - Download samples of <every the English science fiction *novels* that are available now>. || 1,2,3 || -
  - How many <count science fiction *ebooks* are in English>? || 1,2,3 || -
  - Count <count the sci-fi *books* with AI in the title>. || 1 || -
  - Buy <one the cheapest science fiction *ebook*>. || 1,2,3 || C-
  - Open <one the best-rated sci-fi *novel*>. || 1,2,3 || A+
  - Wishlist <one the science fiction *book* with the fewest reviews>. || 1,2,3 || B-
  - <which Which sci-fi *ebook* had the highest price before the discount>? || 1,2,3 || D+
  - Add <every any sci-fi *books* under ~$10~> to my cart. || 1,2,3 || C-
  - How many <count science fiction *titles* are rated ~4.6~ or better>? || 1,2,3 || A+=
- name: page 2
  kind: visit
  steps:
  - {action: click, target: gqpf}
  - {action: click, target: Echoes of AI}
  goals:
  - '-'
- name: page 3
  kind: visit
  steps:
  - {action: click, target: gqpf}
  - {action: click, target: Quantum Rift Frontier}
  goals:
  - '-'
- name: '2'
  kind: visit
  steps:
  - {action: click, target: khcx}
  answer: '2'
  goals:
  - Put <every all the romance *novels*> in my basket. || 1,2 || -
  - Save <every any romance *books* with Brooklyn in the title> for later. || 1 || -
  - Gift <every every romance *ebook* other than Hearts on the Brooklyn Bridge> to my sister. || 2 || -
  - How many <count romance *ebooks* are available right now>? || 1,2 || -
  - Count <count the romance *titles* with "Café" in the name>. || 2 || -
  - Buy <one the most reviewed romance *book*>. || 1,2 || B+
  - Show me the author of <one the priciest romance *novel*>. || 1,2 || C+
  - open <one the lowest rated romance *ebook*> || 1,2 || A-
  - <which Which romance *novel* costs the least>? || 1,2 || C-
  - Wishlist <every the romance *books* with more than ~400~ reviews>. || 1,2 || B+
  - How many <count romance *ebooks* cost at most ~$17~>? || 1,2 || C-=
- name: page 5
  kind: visit
  steps:
  - {action: click, target: khcx}
  - {action: click, target: Second Chance Café}
  goals:
  - '-'
- name: '3'
  kind: visit
  steps:
  - {action: click, target: nzir}
  answer: '2'
  goals:
  - I'm practising my Spanish, so add <every all Spanish self-help *books*> to my cart. || 2,3 || -
  - Wishlist <every the self-help *ebooks* that aren't in Spanish>. || 1 || -
  - Buy <every every self-help *title* that's available now>. || 1,2,3 || -
  - Get samples of <every the self-help *books* other than Mañana puede esperar>. || 1,3 || -
  - How many <count self-help *ebooks* are in a language other than English>? || 2,3 || -
  - Count <count the English *books* in Self-Help>. || 1 || -
  - Buy <one the cheapest Spanish self-help *ebook*>. || 2,3 || C-
  - View the details of <one the top-rated self-help *book*>. || 1,2,3 || A+
  - Add <one the self-help *title* with the most ratings> to my wishlist. || 1,2,3 || B+
  - <which Which self-help *book* has the worst rating>? || 1,2,3 || A-
  - Add <every the Spanish self-help *books* with at least ~100~ reviews> to the cart. || 2,3 || B+=
  - How many <count self-help *ebooks* sell for less than ~$8~>? || 1,2,3 || C-
- name: '4'
  kind: visit
  steps:
  - {action: click, target: x4ml}
  answer: '2'
  goals:
  - Preorder <every all upcoming fantasy *books*>. || 2,3 || -
  - Buy <every the fantasy *ebooks* that are already out>. || 1 || -
  - My son loves dragons. Wishlist <every any fantasy *titles* with Dragon in the name>. || 3 || -
  - Add <every every English fantasy *novel*> to my cart || 1,2,3 || -
  - How many <count fantasy *books* haven't been released yet>? || 2,3 || -
  - Count <count the *ebooks* in the Fantasy category>. || 1,2,3 || -
  - Preorder <one the best-rated upcoming fantasy *novel*>. || 2,3 || A+
  - Open <one the most expensive fantasy *ebook*>. || 1,2,3 || C+
  - Save <one the least reviewed fantasy *book*> for later. || 1,2,3 || B-
  - <which Which fantasy *title* has the lowest list price before discount>? || 1,2,3 || D-
  - Order <every the upcoming fantasy *books* costing up to ~$17.50~>. || 2,3 || C-=
  - How many <count fantasy *novels* have over ~300~ reviews>? || 1,2,3 || B+
- name: page 8
  kind: visit
  steps:
  - {action: click, target: x4ml}
  - {action: click, target: The Last Dragon Market}
  goals:
  - '-'
- name: '5'
  kind: visit
  steps:
  - {action: click, target: zr4c}
  answer: '2'
  goals:
  - Add <every all the Python *ebooks*> to my cart. || 1,2,3 || -
  - Wishlist <every the Python *books* that aren't introductions>. || 2,3 || -
  - Buy <every any *ebooks* whose title starts with "Python">. || 3 || -
  - Download a sample of <every each Python *book* on clean code or data>. || 2,3 || -
  - How many <count *ebooks* have Python in the title>? || 1,2,3 || -
  - Count <count the Python *books* aimed at beginners>. || 1 || -
  - Get me <one the highest-rated Python *ebook*>. || 1,2,3 || A+
  - I'm on a budget, so put <one the least expensive Python *book*> in the cart. || 1,2,3 || C-
  - Go to the author page for <one the Python *title* with the most reviews>. || 1,2,3 || B+
  - <which Which Python *ebook* costs the most>? || 1,2,3 || C+
  - Save <every all Python *books* rated above ~4.5~ stars> to my wishlist. || 1,2,3 || A+
  - How many <count Python *ebooks* are ~$25~ or less>? || 1,2,3 || C-=
