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
  near_goals:
  - Add Crowns of Emberfall to the wishlist.
  - Put the Dragon Market novel in my basket
- name: '2'
  steps:
  - {action: click, target: Self-Help}
  - {action: click, target: Time Guard Essentials}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Time Guard Essentials to my wishlist.
  - Save the Time Guard self-help book for later
  - wishlist "Time Guard Essentials"
  near_goals:
  - Remove Time Guard Essentials from my wishlist.
  - Put the Time Guard book in my cart
- name: '3'
  steps:
  - {action: click, target: Fantasy}
  - {action: click, target: Shards of Starlight}
  - {action: click, target: Preorder eBook}
  goals:
  - Put a preorder of Shards of Starlight in my cart.
  - Reserve the upcoming Starlight fantasy book in my basket
  - Hit Preorder eBook on Shards of Starlight.
  near_goals:
  - Put a preorder of The Last Dragon Market in my cart.
  - Wishlist the upcoming Starlight book
- name: '4'
  steps:
  - {action: click, target: Science Fiction}
  - {action: click, target: Orbits of Glass}
  - {action: click, target: Add to wishlist}
  goals:
  - Add Orbits of Glass to the wishlist.
  - Remember the $7.99 sci-fi title on my wish list
  - Not buying yet, just save Orbits of Glass.
  near_goals:
  - Add Echoes of AI to the wishlist.
  - Read a sample of Orbits of Glass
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
  near_goals:
  - Add Intro to Python Quickstart to the cart with quantity 2.
  - Put 3 copies of Clean Code in Python in my basket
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
  near_goals:
  - Preorder Shards of Starlight and apply the promo code SAVE10 in the cart.
  - Put the Starlight book in my basket, use coupon PREORDER20 and check out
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
  near_goals:
  - Add Python Data Workflows to both the cart and the wishlist.
  - Only wishlist the clean code book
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
  near_goals:
  - Add Hearts on the Brooklyn Bridge to the wishlist and Mañana puede esperar to the cart.
  - Basket Second Chance Café and save Mañana puede esperar for later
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
  near_goals:
  - Sort Fantasy by customer rating, high to low.
  - Show romance books, dearest first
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
  near_goals:
  - Open the Privacy Policy.
  - Request a refund for my last ebook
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
  near_goals:
  - Search ebooks for "economics".
  - Add a python book to my cart
