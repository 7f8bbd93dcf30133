about: gifts, appeals and the giving page of a small wildlife rescue charity
screens:
- way: Manage > Giving page
  visits: Open the giving page settings // Pop over to where we set up the donation form
  switches:
  - label: Ask to cover fees
    key: page.ask_fee_cover
    on: Ask donors to cover fees // Invite people to add a bit for card charges // Processing costs are eating our income, so let givers chip in for them
    off: Stop asking donors to cover fees // We'll swallow the card charges ourselves // The processing top-up feels cheeky, so take it off the form
  - label: Offer Gift Aid
    key: page.gift_aid_box
    on: Offer Gift Aid on the form // Let UK taxpayers make a declaration as they give // We're missing out on the tax top-up, so add the tick box
    off: Don't offer Gift Aid on the form // Take the taxpayer declaration off the page // Lose the tax top-up tick box
  - label: Hide supporter wall
    key: page.wall_visible
    inverted: yes
    on: Hide the supporter wall // Don't list recent givers on the page // Take the public roll of donors down
    off: Unhide the supporter wall // Show visitors who has given lately // Let's have the public roll of donors back up
  - label: Preselect monthly
    key: page.default_recurring
    on: Preselect monthly giving // Have the form open on a regular gift // Steer people towards giving every month by default
    off: Don't preselect monthly // Have the form open on a one-off gift // People sign up for regular giving by accident, so stop defaulting to it
  choices:
  - label: Suggested gift
    key: page.suggested_amount
    options:
      £5: £5 // a fiver
      £10: £10 // a tenner
      £25: £25 // twenty-five pounds
      £50: £50 // fifty pounds
    goals: Make the suggested gift <value> // Prompt visitors to give <value> // The amount we propose on the form should be <value>
    implied:
      £5: Times are hard, so suggest the smallest amount we can
  - label: Banner photo
    key: page.hero_image
    options:
      Hedgehog: the hedgehog // our prickly patient
      Barn owl: the barn owl // the owl
      Fox cubs: the fox cubs // the baby foxes
    goals: Change the banner photo to <value> // Put <value> at the top of the giving page // Visitors should be greeted by a picture of <value>
  fields:
  - label: Button text
    key: page.cta
    values: Give today // Help an animal // Chip in // Save a life
    goals: Change the button text to <value> // The donate button ought to say <value> // Use <value> as our call to action
- way: Manage > Thanking
  visits: Go to the thanking settings // Show me how we acknowledge our supporters
  switches:
  - label: Automatic thank-you
    key: thanks.auto_send
    on: Turn on the automatic thank-you // Thank every giver the moment they donate // We can't keep up with acknowledgements, so have them go by themselves
    off: Turn off the automatic thank-you // We'd like to write to each giver personally instead // No more instant acknowledgements
  - label: Attach receipt
    key: thanks.attach_pdf
    on: Attach a receipt to thank-yous // Include proof of the gift with our thanks // Supporters want a PDF for their records, so enclose one
    off: Stop attaching receipts // Send our thanks without the PDF // Leave the proof of payment out of acknowledgements
  - label: No second ask
    note: Leave the donate link out of thank-yous
    key: thanks.include_ask
    inverted: yes
    on: Switch on No second ask // Don't beg for more while we're saying thanks // Keep the donate link out of acknowledgements
    off: Switch off No second ask // Invite another gift when we say thanks // Put the donate link back in acknowledgements
  choices:
  - label: Greeting
    key: thanks.salutation
    options:
      First name: first name // given name
      Title and surname: title and surname // Mr or Ms plus last name
      Full name: full name // whole name
    goals: Use <value> in the greeting // Address supporters by <value> // Our letters should open with the person's <value>
  - label: Impact update
    key: thanks.update_cadence
    options:
      Monthly: monthly // every month
      Seasonal: each season // four times a year
      Yearly: yearly // once a year
    goals: Send the impact update <value> // Tell supporters what their money did <value> // News of our work should go out <value>
  fields:
  - label: Signed by
    key: thanks.signatory
    values: Wren Halloway // All of us at Thistledown // The trustees // Dr Amara Sesay
    goals: Have thank-yous signed by <value> // Our acknowledgements should come from <value> // End each letter with the name <value>
  - label: Charity no.
    key: thanks.reg_number
    values: 1209944 // SC099120 // 1188307 // NIC109876
    goals: Set the charity number to <value> // We're registered as <value>, so print that // Our registration with the regulator is <value>
  buttons:
  - label: Send year-end summaries
    saves: thanks.summaries_sent=now
    says: Summaries are going out
    goals: Send the year-end summaries // Email every supporter their total for the year // It's time everyone had their annual giving statement
- way: Donations
  visits: Open donations // Let me see the gifts that have come in
  list: donations
  columns: Donor | Kind | Amount | Received
  rows:
    Mabel Ashworth | Regular | £12 | 1 March: Mabel's regular gift // the monthly donation from Mabel Ashworth
    Mabel Ashworth | In memory | £200 | 9 March: Mabel's in-memory gift // Mabel Ashworth's memorial donation
    Yusuf Demir | Sponsored run | £465 | 11 March: Yusuf's donation // the sponsored run money
    Oakridge Primary | Cake sale | £138 | 14 March: the cake sale money // the school's gift
    Clive Ashworth | One-off | £40 | 16 March: Clive's gift // the one-off donation from Mr Ashworth
  asks:
    Amount: How much was <row> // What did <row> come to
    Received: When was <row> received // What day did <row> reach us
  buttons:
  - label: ♥
    hint: heart send thanks icon
    saves: thanked=true
    says: Thank-you sent
    goals: Send thanks for <row> // Say thank you for <row> // Nobody has acknowledged <row>, so please do // Let them know how grateful we are for <row>
  - label: Claim Gift Aid
    saves: gift_aid=claimed
    says: Added to the next claim
    goals: Claim Gift Aid on <row> // Get the tax back on <row> // <row> qualifies for the extra 25%, so claim it // Put <row> in our next tax reclaim
  - label: Refund
    confirm: Return this gift to the donor? > Refund gift
    saves: status=refunded
    says: Gift refunded
    goals: Refund <row> // Give <row> back // We can't accept <row>, so return it // Repay <row> to the sender
  - label: Delete entry
    confirm: Delete this record? No money will move. > Delete
    saves: removed
    goals: Delete the entry for <row> // Strike <row> from our records // I typed in <row> by mistake, so erase it // Rub <row> off the list
  switches:
  - label: Anonymous
    key: show_name
    inverted: yes
    on: Make <row> anonymous // Keep the giver's name off <row> // Nobody should see who <row> came from
    off: <row> needn't be anonymous // Show who gave <row> // Credit the giver of <row> by name
  choices:
  - label: Fund
    key: fund_id
    options:
      Unrestricted: unrestricted funds // the general pot
      Vet care: vet care // medical treatment
      Buildings: buildings // construction work
      Feed: feed // animal food
    goals: Set the fund for <row> to <value> // Put <row> towards <value> // <row> was meant for <value>
  fields:
  - label: Dedication
    key: dedication
    values: For Stanley // With love from Class 4 // Happy 80th, Dot // For the owls
    goals: Add the dedication <value> to <row> // <row> should carry the tribute <value> // Inscribe <value> on <row>
  forms:
  - open: Record offline gift
    submit: Record
    says: Gift recorded
    fields:
      Donor: Edith Crane // The Plough quiz team // Raj Malhotra // Wickham Gardeners
      Amount: £30 // £86.40 // £500 // £15
      Date: 18 March // 2 April // 27 February // 5 May
    choices:
      Method: Cash // Cheque // Bank transfer
    goals: Record an offline gift of <Amount> from <Donor> // <Donor> handed us <Amount> by <Method>, so pop it in // Log a donation on <Date> from <Donor> // Enter <Amount>, method <Method>, given by <Donor> on <Date>
- way: Appeals
  visits: Go to appeals // Bring up our fundraising campaigns
  list: appeals
  columns: Appeal | Raised | Target | Lead
  rows:
    Winter Hedgehogs | £3,210 | £5,000 | Wren: the Winter Hedgehogs appeal // the cold-weather hedgehog campaign
    Spring Hedgehogs | £640 | £2,500 | Tom: the Spring Hedgehogs appeal // the springtime hedgehog campaign
    New Aviary | £11,875 | £18,000 | Amara: the New Aviary appeal // the campaign for the bird enclosure
    Rescue Van | £7,402 | £14,000 | Tom: the Rescue Van appeal // our vehicle fundraiser
    Otter Pool | £1,990 | £6,500 | Wren: the Otter Pool appeal // the fundraiser for the otters
  asks:
    Raised: How much has <row> raised // What have we brought in so far for <row>
    Lead: Who is the lead on <row> // Who's running <row>
  buttons:
  - label: Publish
    saves: state=live
    says: Your appeal is live
    goals: Publish <row> // Put <row> live // <row> is ready for the world, so launch it // Open <row> to the public
  - label: Close
    confirm: Close this appeal? It will stop taking gifts. > Close appeal
    saves: state=closed
    goals: Close <row> // Stop taking gifts for <row> // We've got enough for <row>, so wrap it up // Bring <row> to an end
  - label: Copy
    saves: copied
    goals: Copy <row> // Make a twin of <row> for next year // Duplicate <row> // I'd like another appeal modelled exactly on <row>
  - label: Email supporters
    confirm: Email this appeal to the whole mailing list? > Send
    saves: mailed=now
    says: Email queued
    goals: Email supporters about <row> // Tell the mailing list about <row> // <row> is flagging, so send a mailshot // Spread the word on <row> by email
  switches:
  - label: Match funding
    key: is_matched
    on: Turn on match funding for <row> // A sponsor is doubling gifts to <row>, so show that // Have donations to <row> matched pound for pound
    off: Turn off match funding for <row> // Gifts to <row> aren't being doubled any more // The sponsor's pot for <row> is used up, so end the matching
  choices:
  - label: Suggested gift
    key: suggested_amount
    options:
      £5: £5 // a fiver
      £10: £10 // a tenner
      £25: £25 // twenty-five pounds
    goals: Set the suggested gift for <row> to <value> // Ask people for <value> on <row> // <row> should propose giving <value>
  fields:
  - label: Title
    key: title
    values: A Safe Place // Back to the Wild // Every Paw Counts // Second Chances
    goals: Change the title of <row> to <value> // Rename <row> <value> // <value> would be a catchier name for <row>, so use it
  - label: Target
    key: goal_amount
    values: £8,000 // £20,000 // £3,500 // £12,500
    goals: Set the target of <row> to <value> // We're now aiming for <value> with <row> // <row> needs to bring in <value> altogether
  forms:
  - open: Start an appeal
    submit: Create appeal
    says: Appeal saved as a draft
    fields:
      Title: Badger Barn // Swan Rescue Kit // Bat Boxes // Incubator Fund
      Target: £4,000 // £950 // £1,500 // £7,200
      Closing date: 30 June // 31 October // 24 December // 1 September
    goals: Start an appeal called <Title> // Let's raise <Target> with a new campaign, <Title> // Set up a <Title> fundraiser that runs until <Closing date> // We need <Target> by <Closing date>, so create the appeal <Title>
