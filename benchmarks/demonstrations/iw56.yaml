# Model-labelled. README.md names the application.
application: iw56
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: Crowns of Emberfall}
  - {action: click, target: Add to cart}
  goals:
  - Add Crowns of Emberfall to the cart.
  - Put the Emberfall fantasy novel in my basket
  - Open Fantasy, click "Crowns of Emberfall", then Add to cart.
  - Add the ebook "Crowns of Emberfall" to my cart.
  - Put the fantasy title Crowns of Emberfall in my basket.
  - I plan to buy the Emberfall book later, so drop one copy in the cart.
  near_goals:
  - Add Crowns of Emberfall to the wishlist.
  - Put the Dragon Market novel in my basket
  - Add the ebook "Crowns of Emberfall" to my wishlist.
  - Put the fantasy title Shards of Starlight in my basket.
  - I plan to buy the Emberfall book later, so drop two copies in the cart.
- name: '2'
  steps:
  - {action: click, target: Self-Help}
  - {action: click, target: Time Guard Essentials}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Time Guard Essentials to my wishlist.
  - Save the Time Guard self-help book for later
  - wishlist "Time Guard Essentials"
  - Find "Time Guard Essentials" under Self-Help and add it to the wishlist.
  - Save the Time Guard book to my wish list for later.
  - I'm not ready to buy Time Guard Essentials, so just wishlist it.
  near_goals:
  - Remove Time Guard Essentials from my wishlist.
  - Put the Time Guard book in my cart
  - Find "Time Guard Essentials" under Self-Help and add it to the cart.
  - Remove the Time Guard book from my wish list.
  - I'm not ready to buy Focus Guard Essentials, so just wishlist it.
- name: '3'
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: Shards of Starlight}
  - {action: click, target: Preorder eBook}
  goals:
  - Put a preorder of Shards of Starlight in my cart.
  - Reserve the upcoming Starlight fantasy book in my basket
  - Hit Preorder eBook on Shards of Starlight.
  - Add a preorder of the eBook "Shards of Starlight" to the cart.
  - Shards of Starlight isn't out yet, so put it in my basket as a preorder.
  - Add the fantasy ebook that releases on Jun 1, 2026 to my cart as a preorder.
  near_goals:
  - Put a preorder of The Last Dragon Market in my cart.
  - Wishlist the upcoming Starlight book
  - Remove the preorder of the eBook "Shards of Starlight" from the cart.
  - Shards of Starlight isn't out yet, so put it on my wishlist.
  - Add the fantasy ebook that releases on Aug 1, 2026 to my cart as a preorder.
- name: '4'
  steps:
  - {action: click, target: Science Fiction}
  - {action: click, target: Orbits of Glass}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Orbits of Glass to the wishlist.
  - Remember the $7.99 sci-fi title on my wish list
  - Not buying yet, just save Orbits of Glass.
  - Add the science fiction ebook "Orbits of Glass" to my wishlist.
  - Keep Orbits of Glass on my wish list so I remember it.
  - I'd like 'Orbits of Glass' put on my default wishlist.
  near_goals:
  - Add Echoes of AI to the wishlist.
  - Read a sample of Orbits of Glass
  - Add the science fiction ebook "Oceans of Glass" to my wishlist.
  - Keep Orbits of Glass in my cart so I remember it.
  - I'd like 'Orbits of Glass' taken off my default wishlist.
- name: '5'
  kind: compares
  steps:
  - {action: click, target: Romance}
  - {action: click, target: Second Chance Café}
  - {action: click, target: Add to cart}
  goals:
  - Add the most expensive Romance ebook to the cart.
  - Put the priciest love story in my basket
  - One romance title costs over $17; add it to my cart.
  near_goals:
  - Add the cheapest Romance ebook to the cart.
  - Put the best-rated love story in my basket
- name: '7'
  kind: compares
  steps:
  - {action: click, target: Science Fiction}
  - {action: click, target: Echoes of AI}
  - {action: click, target: Add to cart}
  goals:
  - Add the cheapest Science Fiction ebook to my cart.
  - Basket whichever sci-fi book costs least
  - I want the top-rated science fiction title in my cart.
  near_goals:
  - Add the most expensive Science Fiction ebook to my cart.
  - Basket whichever fantasy book costs least
- name: '8'
  kind: compares
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: The Last Dragon Market}
  - {action: click, target: Add to wishlist}
  goals:
  - Add the lowest-rated Fantasy ebook to my wishlist.
  - Save the dearest fantasy title for later
  - wishlist the fantasy book with the fewest ratings
  near_goals:
  - Add the highest-rated Fantasy ebook to my wishlist.
  - Save the cheapest fantasy title for later
- name: '9'
  steps:
  - {action: click, target: All eBooks}
  - {action: click, target: Intro to Python Quickstart}
  - {action: click, target: Add to cart}
  - {action: click, target: View cart}
  - {action: type, target: Qty, value: '3'}
  - {action: press, target: Qty, value: Enter}
  goals:
  - Add Intro to Python Quickstart to the cart with quantity 3.
  - Put 3 copies of the Python quickstart in my basket
  - My study group needs "Intro to Python Quickstart" x3 in the cart.
  - Add "Intro to Python Quickstart" to the cart and set its quantity to 3.
  - I need 3 copies of Intro to Python Quickstart in my basket for the study group.
  - Put 3 of the Python Quickstart ebook in my cart.
  near_goals:
  - Add Intro to Python Quickstart to the cart with quantity 2.
  - Put 3 copies of Clean Code in Python in my basket
  - Add "Intro to Python Quickstart" to the cart and set its quantity to 2.
  - I need 3 copies of Clean Code in Python in my basket for the study group.
  - Put 3 of the Python Quickstart ebook in my cart and check out.
- name: '10'
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: Shards of Starlight}
  - {action: click, target: Preorder eBook}
  - {action: click, target: View cart}
  - {action: type, target: Enter promo code, value: PREORDER20}
  - {action: click, target: Apply}
  goals:
  - Preorder Shards of Starlight and apply the promo code PREORDER20 in the cart.
  - Put the Starlight book in my basket and use coupon PREORDER20
  - 'Cart: Shards of Starlight, discount code "PREORDER20".'
  - Add the Shards of Starlight preorder to my cart, then apply the promo code "PREORDER20".
  - Use the coupon PREORDER20 on a cart with a preorder of 'Shards of Starlight'.
  - Put the upcoming Shards of Starlight in my basket and redeem discount code PREORDER20.
  near_goals:
  - Preorder Shards of Starlight and apply the promo code SAVE10 in the cart.
  - Put the Starlight book in my basket, use coupon PREORDER20 and check out
  - Add the Shards of Starlight preorder to my cart, then apply the promo code "PREORDER10".
  - Use the coupon PREORDER20 on a cart with a copy of 'Crowns of Emberfall'.
  - Put the upcoming Shards of Starlight in my basket, redeem discount code PREORDER20 and pay.
- name: '11'
  steps:
  - {action: click, target: All eBooks}
  - {action: click, target: Clean Code in Python}
  - {action: click, target: Add to cart}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Clean Code in Python to both the cart and the wishlist.
  - Basket the clean code book and keep it on my wish list too
  - '"Clean Code in Python": cart + wishlist'
  - Add "Clean Code in Python" to my cart, and add it to my wishlist too.
  - Wishlist the Clean Code in Python ebook and also put it in my basket.
  - I want one copy of Clean Code in Python in the cart, with the book saved on my wish list as well.
  near_goals:
  - Add Python Data Workflows to both the cart and the wishlist.
  - Only wishlist the clean code book
  - Add "Clean Code in Python" to my cart, and remove it from my wishlist.
  - Wishlist the Clean Code in Java ebook and also put it in my basket.
  - I want three copies of Clean Code in Python in the cart, with the book saved on my wish list as well.
- name: '12'
  steps:
  - {action: click, target: Romance}
  - {action: click, target: Hearts on the Brooklyn Bridge}
  - {action: click, target: Add to cart}
  - {action: click, target: Self-Help}
  - {action: click, target: Mañana puede esperar}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Hearts on the Brooklyn Bridge to the cart and Mañana puede esperar to the wishlist.
  - Basket the Brooklyn Bridge romance and save Mañana puede esperar for later
  - Wishlist "Mañana puede esperar"; "Hearts on the Brooklyn Bridge" goes in the cart.
  - Add "Mañana puede esperar" to my wishlist and "Hearts on the Brooklyn Bridge" to my cart.
  - Put the Brooklyn Bridge romance in my basket, and save the Spanish self-help book Mañana puede esperar to my wish list.
  - Wishlist Mañana puede esperar for later, and drop one copy of Hearts on the Brooklyn Bridge in the cart.
  near_goals:
  - Add Hearts on the Brooklyn Bridge to the wishlist and Mañana puede esperar to the cart.
  - Basket Second Chance Café and save Mañana puede esperar for later
  - Add "Mañana puede esperar" to my cart and "Hearts on the Brooklyn Bridge" to my wishlist.
  - Put the Brooklyn Bridge romance in my basket, and save the English self-help book Time Guard Essentials to my wish list.
  - Wishlist Mañana puede esperar for later, and drop two copies of Hearts on the Brooklyn Bridge in the cart.
- name: '14'
  kind: compares
  steps:
  - {action: click, target: Science Fiction}
  - {action: click, target: Quantum Rift Frontier}
  - {action: click, target: Add to wishlist}
  goals:
  - Wishlist the most expensive Science Fiction ebook.
  - Save the only sci-fi book over $10 for later
  - Add the science fiction title with the worst rating to my wishlist.
  near_goals:
  - Wishlist the cheapest Science Fiction ebook.
  - Put the only sci-fi book over $10 in my cart
- name: '15'
  kind: visit
  steps:
  - {action: click, target: Fantasy}
  - {action: select, target: Sort by, value: 'Price: High to Low'}
  goals:
  - 'Sort Fantasy by Price: High to Low.'
  - Show fantasy books, dearest first
  - fantasy, descending price
  - 'In the Fantasy category, sort by "Price: High to Low".'
  - Show the fantasy ebooks with the most expensive first.
  - Order the Fantasy titles by descending price.
  near_goals:
  - Sort Fantasy by customer rating, high to low.
  - Show romance books, dearest first
  - 'In the Fantasy category, sort by "Price: Low to High".'
  - Show the romance ebooks with the most expensive first.
  - Order the Fantasy titles by descending rating.
- name: '16'
  kind: visit
  steps:
  - {action: click, target: Self-Help}
  - {action: select, target: Language, value: Spanish}
  goals:
  - Filter Self-Help by the language Spanish.
  - Show self-improvement books written in Spanish
  - I read Spanish best; list the self-help titles in it.
  near_goals:
  - Filter Self-Help by the language French.
  - Show romance books written in Spanish
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Science Fiction}
  - {action: click, target: 4.5 stars & up}
  goals:
  - Filter Science Fiction to 4.5 stars & up.
  - List sci-fi rated at least 4.5
  - Click Science Fiction and then "4.5 stars & up".
  near_goals:
  - Filter Science Fiction to 4 stars & up.
  - List fantasy rated at least 4.5
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Refunds & Digital Goods Policy}
  goals:
  - Open the Refunds & Digital Goods Policy.
  - Show me the rules on getting my money back
  - refund policy page
  - Go to the "Refunds & Digital Goods Policy" page.
  - Show me the store's rules on refunds for digital goods.
  - Before I buy, I'd like to read the refund policy.
  near_goals:
  - Open the Privacy Policy.
  - Request a refund for my last ebook
  - Go to the "Privacy Policy" page.
  - Request a refund from the store for my digital goods.
  - Before I buy, I'd like to read the terms of service.
- name: '20'
  kind: question
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: Shards of Starlight}
  goals:
  - How many pages does Shards of Starlight have?
  - What's the page count of the Starlight fantasy book?
  answer: '540'
- name: '21'
  kind: question
  steps:
  - {action: click, target: Fantasy}
  goals:
  - How many Fantasy ebooks are listed?
  - Count the store's fantasy titles
  answer: '3'
- name: '22'
  kind: visit
  steps:
  - {action: type, target: Search ebooks, value: python}
  - {action: click, target: Search}
  goals:
  - Search ebooks for "python".
  - Find books about python
  - look up python titles
  - Run a search for python in the ebook store.
  - Look up books matching 'python'.
  - I'm learning to code, so show me the results for "python".
  near_goals:
  - Search ebooks for "economics".
  - Add a python book to my cart
  - Run a search for java in the ebook store.
  - Wishlist books matching 'python'.
  - I'm learning to code, so show me the results for "python", cheapest first.
