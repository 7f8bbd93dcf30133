about: writing and sending a home baking newsletter to subscribers
screens:
- way: Publication > Sending
  visits: Open the sending settings // Head over to where I control how my emails go out
  switches:
  - label: Track opens
    key: send.trackOpens
    on: Track opens // I'd love to know who actually reads each issue // Add the read-tracking pixel
    off: Stop tracking opens // Take out the tracking pixel // I don't want to know whether people opened my emails
  - label: Track clicks
    key: send.trackClicks
    on: Turn on click tracking // Count which links readers follow // Start measuring taps on my links
    off: Don't track clicks // Leave my links unmonitored // Quit counting which links get followed
  - label: Remove platform badge
    key: send.showBadge
    inverted: yes
    on: Remove the platform badge // Ditch the powered-by logo // My emails shouldn't carry your branding
    off: Put the platform badge back // Show the powered-by logo // I'm happy to have your branding in my emails
  - label: Send in reader's time zone
    key: send.localTz
    on: Send in each reader's time zone // Stagger delivery by local time // Overseas folks get it at 3 AM, so go by their own clock
    off: Stop sending in readers' time zones // Deliver to everybody at the same instant // No more staggering by local time
  choices:
  - label: Default template
    key: send.tplId
    options:
      Plain text: plain text // the no-frills layout
      Magazine: Magazine // the glossy layout
      Recipe card: Recipe card // the recipe layout
    goals: Set the default template to <value> // Start every new issue from <value> // Make <value> my go-to design
  - label: Drop address after
    key: send.bounceLimit
    options:
      1 bounce: 1 bounce // a single failed delivery
      3 bounces: 3 bounces // three failed deliveries
      6 bounces: 6 bounces // six undelivered emails
    goals: Drop addresses after <value> // Give up on a mailbox following <value> // My limit for dead addresses is <value>
    implied:
      1 bounce: Drop an address the very first time mail to it fails
  fields:
  - label: From name
    key: send.fromName
    values: Josie at Crumb Notes // Crumb Notes // Josie Marlowe // Your Sunday Baker
    goals: Change the From name to <value> // Show up in inboxes as <value> // Readers should see the sender <value>
  - label: Reply-to
    key: send.replyTo
    values: josie@crumb.example // hello@crumb.example // mailbag@crumb.example // ask@crumb.example
    goals: Set reply-to to <value> // When readers write back, it should reach <value> // Steer responses to <value>
  buttons:
  - label: Verify domain
    saves: send.dnsCheck=run
    says: Checking your DNS records
    goals: Verify my domain // Check that my DNS records are right // Confirm I own the domain I send from
- way: Publication > Signup
  visits: Go to the signup settings // Show me the options for how new readers join
  switches:
  - label: Double opt-in
    key: signup.doi
    on: Turn on double opt-in // Make new readers confirm their address // Bots keep joining, so require a confirmation click
    off: Turn off double opt-in // Add people right away with no confirmation step // Don't make anyone verify their address
  - label: Welcome email
    key: signup.sendWelcome
    on: Enable the welcome email // Greet each new reader automatically // Newcomers should get a hello from me
    off: Disable the welcome email // Skip the automatic greeting // New readers shouldn't get an intro message anymore
  - label: Hide subscriber count
    key: signup.showCount
    inverted: yes
    on: Hide my subscriber count // Keep the size of my list to myself // My numbers are embarrassing, so take them off the page
    off: Unhide the subscriber count // Show off how many readers I have // Visitors should see the size of my list
  choices:
  - label: Form style
    key: signup.formKind
    options:
      Pop-up: a pop-up // a modal window
      Inline: an inline box // part of the page
      Top bar: a top bar // a strip along the top
    goals: Set the form style to <value> // Show the signup form as <value> // Ask visitors for their email with <value>
  - label: New signup alerts
    key: signup.notifyFreq
    options:
      Instantly: instantly // the moment they happen
      Daily: daily // once a day
      Weekly: weekly // once a week
    goals: Send new signup alerts <value> // Tell me about new readers <value> // I'd like to hear who joined <value>
  fields:
  - label: Button text
    key: signup.cta
    values: Count me in // Send me recipes // Join the table // Yes please
    goals: Change the button text to <value> // The subscribe button should say <value> // Use <value> as my call to action
- way: Issues
  visits: Open my issues // Let me look at all the editions I've written
  list: issues
  columns: Subject | Edited | Words | Author
  rows:
    Sourdough, part one | Oct 3 | 1240 | Josie: part one of the sourdough series // the first sourdough issue
    Sourdough, part two | Oct 9 | 1580 | Josie: part two of the sourdough series // the second sourdough issue
    Holiday pies | Nov 1 | 910 | Theo: the holiday pies issue // Theo's piece on pies
    Holiday gift guide | Nov 6 | 720 | Josie: the gift guide // the issue about holiday gifts
    Reader mailbag | Sep 21 | 640 | Carmen: the reader mailbag // Carmen's issue
  asks:
    Words: How many words is <row> // What's the length of <row>
    Edited: When was <row> last edited // What day did we last work on <row>
  buttons:
  - label: Send now
    confirm: This goes to your readers right away and cannot be undone. > Send it
    saves: status=sent
    says: And it's off
    goals: Send <row> now // Mail <row> out to my readers // <row> is ready, let it fly // Get <row> into subscribers' inboxes
  - label: Send test
    saves: testSent=true
    goals: Send a test of <row> // Email <row> just to me // I want to proof <row> in my own inbox // Do a trial send of <row>
  - label: ⧉
    hint: duplicate copy icon
    saves: copied
    goals: Duplicate <row> // Make me a copy of <row> // Reuse <row> as the base for another draft // I'd like a second version of <row> to play with
  - label: Discard
    confirm: Discard this issue? > Discard
    saves: removed
    goals: Discard <row> // Trash <row> // I hate <row>, just delete it // Throw out <row>
  switches:
  - label: Show in web archive
    key: onWeb
    on: Show <row> in the web archive // Put <row> on my website // People should be able to read <row> online
    off: Take <row> out of the web archive // Keep <row> email-only // I don't want <row> on the site
  choices:
  - label: Audience
    key: segmentId
    options:
      Everyone: everyone // the entire list
      Paid: paid readers // paying supporters
      Free: free readers // people who don't pay
    goals: Set the audience of <row> to <value> // Aim <row> at <value> // <row> is meant for <value>
  fields:
  - label: Preheader
    key: previewText
    values: Preheat your oven // You asked for it // Butter makes it better // A little treat inside
    goals: Set the preheader of <row> to <value> // The inbox teaser for <row> should be <value> // Use <value> as preview text on <row>
  forms:
  - open: New issue
    submit: Save draft
    says: Draft saved
    fields:
      Subject: Bagels at home // Five-minute frosting // All about rye // Picnic bakes
      Opening line: Happy Sunday, friends // I burned the first batch // Let's talk flour // This one is easy
    choices:
      Template: Plain text // Magazine // Recipe card
    goals: Start a new issue called <Subject> // Draft <Subject> using the <Template> template // Begin an edition that opens with <Opening line> and has the subject <Subject> // New <Template> draft, subject <Subject>, first line <Opening line>
- way: Audience > Subscribers
  visits: Show my subscribers // Who's on my mailing list? Open it up
  list: subscribers
  columns: Name | Email | Since | Open rate
  rows:
    Bea Holloway | bea@home.example | 2021 | 92%: Bea's home address // bea@home.example
    Bea Holloway | bholloway@office.example | 2024 | 8%: Bea's office address // bholloway@office.example
    Luis Prado | luis@prado.example | 2022 | 61%: Luis // Luis Prado
    Marta Prado | marta@prado.example | 2023 | 74%: Marta // Marta Prado
    Dev Anand | dev@inbox.example | 2025 | 33%: Dev // Dev Anand
  asks:
    Open rate: What's the open rate for <row> // What share of my emails get read by <row>
    Since: When did <row> sign up // What year did <row> join the list
  buttons:
  - label: Unsubscribe
    saves: status=unsubscribed
    goals: Unsubscribe <row> // Stop mailing <row> but keep the record // Opt <row> out // <row> shouldn't get the newsletter anymore
  - label: Erase
    confirm: Erase this person and their history? > Erase
    saves: removed
    goals: Erase <row> // Delete every trace of <row> // Honor the right-to-be-forgotten request for <row> // Wipe the data we hold on <row>
  - label: Resend confirmation
    saves: confirmMail=resent
    goals: Resend the confirmation to <row> // The verify link never reached <row>, so try again // Send <row> another opt-in email // Get a fresh confirmation link to <row>
  - label: Gift a month
    saves: comp=1mo
    says: Gift applied
    goals: Gift a month to <row> // Comp <row> thirty days // Treat <row> to a free month // Say thanks to <row> with a month on the house
  switches:
  - label: No promos
    key: promoOk
    inverted: yes
    on: Set no promos for <row> // Spare <row> my sales emails // Don't send offers to <row>
    off: Clear no promos for <row> // Include <row> in sales emails again // Offers are fine for <row> now
  choices:
  - label: Frequency
    key: cadence
    options:
      Every issue: every issue // each edition
      Monthly digest: the monthly digest // one roundup a month
      Quarterly best-of: the quarterly best-of // the highlights every three months
    goals: Set the frequency for <row> to <value> // Switch <row> to <value> // <row> should be getting <value>
  fields:
  - label: Tag
    key: tag
    values: gluten-free // superfan // took a class // farmers market
    goals: Tag <row> with <value> // Label <row> as <value> // Stick the tag <value> on <row>
  forms:
  - open: Add subscriber
    submit: Add
    fields:
      Email: nell@home.example // arjun@inbox.example // pops@family.example // kit@cafe.example
      First name: Nell // Arjun // Walter // Kit
      City: Tucson // Duluth // Savannah // Spokane
    goals: Subscribe <Email> // Add <First name> to my list at <Email> // <First name> from <City> wants the newsletter, the address is <Email> // Sign up <Email> and put <City> as the city
