about: the customer's side of a British online shop for clothes and homeware
screens:
- way: My account > Contact preferences
  visits: Open my contact preferences // Where do I choose what the shop sends me // Take me to the page about emails and texts
  switches:
  - label: All marketing
    note: Covers every promotional message below
    key: contact.marketingOptIn
    on: Turn on all marketing // Opt me in to promotions across the board // I'm happy to get every sort of promotional message
    off: Switch off all marketing // Opt me out of promotions of every kind // I've had enough of being sold to, so stop the whole lot
  - label: Weekly newsletter
    key: contact.newsletter
    on: Subscribe to the weekly newsletter // Put me on the list for the once-a-week email // I'd like to start getting your newsletter
    off: Unsubscribe from the weekly newsletter // I never read the newsletter, so drop it // No more once-a-week round-ups, please
  - label: Price drop alerts
    note: For things on your wish list
    key: contact.priceDrops
    on: Enable price drop alerts // Tell me when something I've saved gets cheaper // I keep missing reductions on my wish list, so alert me to them
    off: Disable price drop alerts // Don't tell me when saved things are reduced // Stop the messages about prices falling
  - label: Don't ask me for reviews
    key: contact.reviewRequests
    inverted: yes
    on: Tick Don't ask me for reviews // Stop pestering me to rate what I bought // I no longer want review requests
    off: Untick Don't ask me for reviews // You can invite me to rate my purchases again // Let review requests come through
  choices:
  - label: Delivery updates by
    key: contact.trackingChannel
    options:
      Email: email // e-mail
      Text message: text message // SMS
      App notification: app notification // push alert
    goals: Send delivery updates by <value> // I'd rather hear where my parcel is via <value> // Tracking news should reach me by <value>
  - label: Favourite department
    key: contact.favDept
    options:
      Womenswear: womenswear // women's clothes
      Menswear: menswear // men's clothes
      Home: Home // homeware
      Kids: Kids // children's things
    goals: Set my favourite department to <value> // The section I care about most is <value> // Make <value> my preferred department
  fields:
  - label: Mobile number
    key: contact.mobile
    values: 07700 900214 // 07700 900871 // +44 7700 900356 // 07700900042
    goals: Change my mobile number to <value> // I've a new phone, and its number is <value> // Keep <value> on my account as the number to text
  - label: Preferred name
    key: contact.greetingName
    values: Bea // Mrs Adeyemi // Tom H // Dr Whitlock
    goals: Set my preferred name to <value> // Please call me <value> // Your emails should greet me as <value>
- way: My account > Checkout
  visits: Go to my checkout settings // Show me my defaults for paying and delivery
  switches:
  - label: Express checkout
    note: Buy without the review step
    key: checkout.express
    on: Turn on express checkout // Let me buy without going over the order first // Skip the review step when I pay
    off: Turn off express checkout // I keep buying things by accident, so bring back the review step // Always make me look over an order before paying
  - label: Gift wrap every order
    key: checkout.wrapByDefault
    on: Gift wrap every order // Wrap whatever I buy from now on // Make wrapping the default for all my purchases
    off: Stop gift wrapping every order // Purchases shouldn't be wrapped by default // Turn off the automatic wrapping
  - label: Paperless
    note: No printed receipt in the parcel
    key: checkout.printReceipt
    inverted: yes
    on: Go paperless // Leave the printed receipt out of my parcels // Save a tree and stop printing my receipts
    off: Switch off paperless // Put a printed receipt in the box // I want my receipts on paper again
  choices:
  - label: Usual delivery
    key: checkout.defaultShipping
    options:
      Standard: standard // the ordinary service
      Next day: next day // overnight
      Collect in store: collect in store // shop pick-up
    goals: Set my usual delivery to <value> // Preselect <value> for all future orders // Make <value> my default way of getting things
    implied:
      Next day: Default to the fastest delivery you do
  - label: Pay in
    key: checkout.currency
    options:
      GBP: pounds // sterling
      EUR: euros // EUR
      USD: US dollars // USD
    goals: Let me pay in <value> // Charge me in <value> from now on // Change my currency to <value>
  fields:
  - label: Safe place
    key: checkout.safePlace
    values: Behind the blue bin // In the porch // Greenhouse // Under the garden bench
    goals: Set my safe place to <value> // For parcels that come when I'm out, the spot is <value> // Give drivers <value> as the hiding place for all deliveries
  buttons:
  - label: Forget saved cards
    saves: checkout.savedCards=none
    says: Your cards have been removed
    goals: Forget my saved cards // Wipe the payment cards you hold for me // I don't want my card details stored any longer
- way: Basket
  visits: Open my basket // Let me see what I'm about to buy
  list: basketLines
  columns: Item | Colour | Price | Availability
  rows:
    Merino jumper | Navy | £58.00 | In stock: the navy merino jumper // the dark blue sweater
    Merino jumper | Oatmeal | £46.00 | Only 2 left: the oatmeal jumper // the merino sweater in oatmeal
    Merino scarf | Navy | £24.00 | In stock: the merino scarf // the navy scarf
    Linen pillowcase | Sage | £14.50 | Ships in 5 days: the linen pillowcase // the sage pillow cover
    Linen apron | Rust | £19.00 | Low stock: the apron // the rust linen pinny
  asks:
    Price: How much is <row> // What will <row> set me back
    Availability: What's the availability of <row> // Check the stock position for <row>
  buttons:
  - label: ✕
    hint: close icon remove line
    saves: removed
    says: Removed from your basket
    goals: Remove <row> from the basket // I've gone off <row>, so chuck it out // Delete <row> // Drop <row> altogether
  - label: Save for later
    saves: state=savedForLater
    says: Saved for later
    goals: Save <row> for later // Set <row> aside until payday // Park <row> for another time // Not today for <row>, but keep it in my saved-for-later pile
  - label: ♡
    hint: heart icon wishlist
    saves: wishlisted=true
    goals: Add <row> to my wish list // Heart <row> // I'd like <row> among my wishes // Put <row> on the wish list
  - label: Reserve in store
    saves: state=reserved
    says: Reserved at your local branch
    goals: Reserve <row> in store // Have the branch hold <row> for me // Get <row> kept behind the till // I want to see <row> in person, so reserve it
  switches:
  - label: Gift wrap
    key: giftWrap
    on: Gift wrap <row> // <row> is a present, so wrap it // Have <row> done up in paper and ribbon
    off: Take the gift wrap off <row> // Don't wrap <row> // <row> can come unwrapped after all
  choices:
  - label: Qty
    key: quantity
    options:
      "2": 2 // two
      "3": 3 // three
      "4": 4 // four
      "6": 6 // half a dozen
    goals: Change the quantity of <row> to <value> // I'll take <value> of <row> // Make it <value> for <row>
  fields:
  - label: Monogram
    key: monogramText
    values: JRW // Nana // A & M // Ollie
    goals: Set the monogram on <row> to <value> // Have <value> stitched on <row> // Personalise <row> with <value>
  forms:
  - open: Add by catalogue code
    submit: Add to basket
    says: Added to your basket
    fields:
      Catalogue code: KN-4471 // HM-0938 // BD-2216 // CH-7750
      Shade: charcoal // ivory // bottle green // mustard
    choices:
      Size: Small // Medium // Large
    goals: Add catalogue code <Catalogue code> to my basket // I'd like <Catalogue code> in <Shade> // Pop a <Size> <Catalogue code> in the basket // Add item <Catalogue code>, size <Size>, shade <Shade>
- way: My account > Orders
  visits: Show my orders // Bring up what I've bought before
  list: orders
  columns: Order | Contents | Placed | Total
  rows:
    W-20418 | Wool throw | 3 March | £72.00: order W-20418 // the wool throw order
    W-20481 | Wool socks | 9 March | £18.00: order W-20481 // my order of socks
    W-20533 | Table lamp | 14 March | £89.00: the table lamp order // order W-20533
    W-20535 | Floor lamp | 15 March | £140.00: the floor lamp order // my purchase of the standing lamp
    W-20602 | Rain jacket | 21 March | £95.00: the rain jacket order // the order with the waterproof coat
  asks:
    Placed: When did I place <row> // What date is on <row>
    Total: What was the total for <row> // How much did I spend on <row>
  buttons:
  - label: Cancel order
    confirm: Cancel this order? We'll refund your card. > Yes, cancel it
    saves: status=cancelled
    says: Order cancelled
    goals: Cancel <row> // Stop <row> before it's sent // <row> was a mistake, so call it off // Please don't go ahead with <row>
  - label: Start a return
    saves: status=returnRequested
    says: Your returns label is on its way
    goals: Start a return for <row> // I want to send back <row> // <row> came and I don't like it, so it's going back // Arrange to return <row>
  - label: Buy again
    saves: copied
    goals: Buy <row> again // Repeat <row> // I'd like the same as <row> once more // Reorder <row>
  - label: Email VAT receipt
    saves: receiptSent=true
    says: Receipt sent
    goals: Email the VAT receipt for <row> // I need proof of purchase for <row> // Send me a tax invoice for <row> // Get me a receipt for <row> for my expenses
  switches:
  - label: Leave with a neighbour
    key: neighbourOk
    on: Let <row> be left with a neighbour // Next door can take in <row> // If I'm out, hand <row> to the neighbours
    off: Don't leave <row> with a neighbour // <row> mustn't go next door // Withdraw permission for neighbours to accept <row>
  choices:
  - label: Delivery
    key: shippingMethod
    options:
      Standard: standard // the ordinary service
      Next day: next day // overnight
      Saturday: Saturday delivery // the weekend service
    goals: Change the delivery of <row> to <value> // Send <row> by <value> // For <row> only, use <value>
  fields:
  - label: Gift message
    key: giftMessage
    values: Happy birthday, Mum // Congratulations on the new house // With love from us all // Thanks for everything
    goals: Set the gift message on <row> to <value> // The card with <row> should read <value> // Enclose the greeting <value> with <row>
  forms:
  - open: Write a review
    submit: Post review
    says: Thanks for your review
    fields:
      Headline: Lovely quality // Smaller than it looks // Worth every penny // Not for me
      Comments: Came a day early // The colour is duller than the photo // Would buy it again // Far too much packaging
    choices:
      Rating: 2 stars // 3 stars // 4 stars // 5 stars
    goals: Review <row> with the headline <Headline> // Give <row> <Rating> and say <Comments> // Post a review of <row> titled <Headline>, commenting <Comments> // Under <Headline>, rate <row> <Rating>
