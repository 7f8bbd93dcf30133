about: a personal webmail account with an inbox and mail rules
screens:
- way: Settings > Reading and writing
  visits: Open the reading and writing settings // Take me to the options for how mail is shown and composed
  switches:
  - label: Conversation view
    note: Group replies with the message they answer
    key: reading.threaded
    on: Turn on conversation view // Bundle replies into threads // I lose track of who answered what, so group each exchange together
    off: Switch conversation view off // Stop threading my mail // List every reply as an email of its own
  - label: Block remote images
    key: reading.loadRemoteImages
    inverted: yes
    on: Block remote images // Don't load pictures from outside servers // Senders track me through images, so keep those from loading
    off: Stop blocking remote images // Let external pictures load // Emails are full of empty boxes and I'd like the pictures back
  - label: Append signature
    key: compose.sigEnabled
    on: Enable Append signature // Start ending my emails with my signature // I want my sign-off added automatically
    off: Don't append my signature // Send all mail without a sign-off // Switch the automatic signature off altogether
  - label: Include in replies
    note: Also add the signature when you answer someone
    key: compose.sigOnReply
    on: Include my signature in replies // Sign my answers as well as new mail // Replies should carry the sign-off too
    off: Leave the signature out of replies // Only sign brand-new messages // No more sign-off when I'm answering somebody
  choices:
  - label: Undo send
    key: compose.undoSecs
    options:
      5 s: 5 seconds // five seconds
      15 s: 15 seconds // a quarter of a minute
      30 s: 30 seconds // half a minute
    goals: Set undo send to <value> // Give me <value> to take an email back // Hold outgoing mail for <value> in case I change my mind
    implied:
      30 s: Give me as long as possible to unsend a message
  - label: Preview pane
    key: reading.panePos
    options:
      Right: the right // the right-hand side
      Left: the left // the left-hand side
      Bottom: the bottom // the lower half of the window
    goals: Move the preview pane to <value> // Dock the reading panel at <value> // Opened mail should appear on <value>
  fields:
  - label: Signature
    key: compose.sigText
    values: Kind regards, Imogen // Cheers, Immy // I. Thackeray, Freelance Editor // Sent from the garden shed
    goals: Change my signature to <value> // End my emails with the words <value> // My sign-off should read <value>
  - label: From name
    key: compose.displayName
    values: Imogen Thackeray // Immy T // Thackeray Editorial // Ms I. Thackeray
    goals: Set my From name to <value> // Recipients should see the sender as <value> // Send my mail under the name <value>
- way: Settings > Delivery
  visits: Go to the delivery settings // Where do I set up forwarding and away replies? Show me
  switches:
  - label: Auto-reply
    key: delivery.oooActive
    on: Switch on the auto-reply // Activate my out-of-office // I'm off on holiday, so answer incoming mail automatically
    off: Turn auto-reply off // I'm back at my desk, so end the out-of-office // People shouldn't get my away message any longer
  - label: Keep a copy of forwarded mail
    key: delivery.deleteAfterFwd
    inverted: yes
    on: Keep a copy of forwarded mail // Leave the originals here after passing them on // Forwarding shouldn't remove anything from this mailbox
    off: Don't keep copies of forwarded mail // Discard the original once it has been passed on // Stop storing what gets forwarded
  - label: IMAP access
    key: delivery.imap
    on: Enable IMAP // Let desktop mail programs connect // I'd like to read this mailbox from another mail app
    off: Disable IMAP access // Shut out third-party mail clients // Other mail apps mustn't sync this account any more
  choices:
  - label: Junk filter
    key: delivery.spamLevel
    options:
      Lenient: lenient // relaxed
      Standard: standard // normal
      Strict: strict // aggressive
    goals: Set the junk filter to <value> // Make spam detection <value> // I want <value> screening for unwanted mail
    implied:
      Strict: Catch as much spam as you possibly can
  - label: Empty bin after
    key: delivery.trashTtlDays
    options:
      7 days: 7 days // a week
      30 days: 30 days // a month
      90 days: 90 days // three months
    goals: Empty the bin after <value> // Hang on to deleted mail for <value> // Purge the trash once it's <value> old
  fields:
  - label: Forward all mail to
    key: delivery.fwdAddr
    values: imogen@work.example // immy.backup@post.example // desk@thackeray.example // pa@inkwell.example
    goals: Forward all mail to <value> // Pass everything I receive on to <value> // Use <value> as my forwarding address
  buttons:
  - label: Export mailbox
    saves: delivery.export=requested
    says: We are preparing your archive
    goals: Export my mailbox // Get me a download of all my email // I need a backup file of everything in this account
- way: Mail > Inbox
  visits: Open my inbox // Let me see what mail has come in
  list: messages
  columns: From | Subject | Received | Size
  rows:
    Fenwick Energy | Your March bill | Mon 08.12 | 140 KB: the March bill from Fenwick Energy // the energy bill for March
    Fenwick Energy | Your April bill | Today 07.55 | 152 KB: the April bill from Fenwick Energy // the April energy bill email
    Priya Raman | Chapter 4 edits | Tue 16.40 | 2 MB: Priya's email about chapter 4 // the chapter four edits from Priya
    Priya Raman | Lunch soon? | Wed 11.03 | 6 KB: Priya's lunch invitation // the message about lunch
    Callum Reid | Chapter 5 edits | Wed 18.21 | 3 MB: Callum's email // the message with the chapter 5 edits
  asks:
    Received: When did <row> arrive // Tell me when I got <row>
    Size: How big is <row> // How much space does <row> take up
  buttons:
  - label: Archive
    saves: folder=archive
    says: Moved to Archive
    goals: Archive <row> // Put <row> away in the archive // Get <row> out of my inbox without binning it // I've dealt with <row>, so archive it
  - label: 🗑
    hint: icon trash bin delete
    saves: removed
    goals: Delete <row> // Bin <row> // Throw <row> away // I don't need to keep <row> at all
  - label: Junk
    confirm: Report this message as junk? > Report
    saves: folder=spam
    goals: Mark <row> as junk // Report <row> as spam // <row> is unsolicited rubbish, so report it // Send <row> to the spam folder
  - label: Mark unread
    saves: seen=false
    goals: Mark <row> unread // Make <row> look unopened // Show <row> as new again // Pretend I haven't read <row> yet
  switches:
  - label: ☆
    note: Star
    key: starred
    on: Star <row> // Add <row> to my starred mail // <row> deserves a star
    off: Unstar <row> // Take the star off <row> // <row> needn't be starred any more
  choices:
  - label: Label
    key: labelId
    options:
      Household: Household // home stuff
      Clients: Clients // client work
      Personal: Personal // private
    goals: Label <row> as <value> // Tag <row> with <value> // File <row> under <value>
  fields:
  - label: Note to self
    key: privateNote
    values: Check before Friday // Ask Tom first // Print this one // Needed for the tax return
    goals: Add the note <value> to <row> // Jot <value> on <row> for my own reference // My note on <row> should say <value>
  forms:
  - open: Compose
    submit: Send
    says: Message sent
    fields:
      To: tom@larchway.example // nadia@inkwell.example // lettings@brickrow.example // mum@post.example
      Subject: Invoice 118 // Weekend plans // Boiler repair // Proofs are ready
      Message: Could you ring me tomorrow // All done at my end // Saturday suits me best // Thanks for your patience
    goals: Email <To> saying <Message> // Write to <To> with the subject <Subject> // Send <Message> to <To> and head it <Subject> // Compose a message titled <Subject> for <To>, with the body <Message>
- way: Mail > Rules
  visits: Show my mail rules // Bring up the filters that sort incoming email
  list: rules
  columns: Rule | Condition | Matches | Last run
  rows:
    Shop receipts | subject has receipt | 212 | Today: the Shop receipts rule // the filter for receipts
    Shop offers | subject has sale | 964 | Yesterday: the Shop offers rule // the filter that catches sales
    School letters | from oakhill.example | 58 | 3 May: the School letters rule // the filter for letters from school
    School dinners | from meals.example | 31 | 28 April: the School dinners rule // the school meals filter
    Bank alerts | from tollbank.example | 140 | 1 May: the Bank alerts rule // my banking filter
  asks:
    Matches: How many emails has <row> matched // What's the hit count of <row>
    Last run: When did <row> last run // Find out when <row> was last triggered
  buttons:
  - label: Run now
    saves: lastRun=now
    says: Rule applied to your inbox
    goals: Run <row> now // Apply <row> to the mail I already have // Sweep the inbox with <row> // Trigger <row> by hand
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Make a copy of <row> // I want a second one just like <row> // Clone <row>
  - label: ⤒
    hint: arrow move to top priority
    saves: order=first
    goals: Move <row> to the top // Have <row> checked before the others // Give <row> the highest priority // <row> should come first
  - label: Delete
    confirm: Delete this rule? Mail already sorted stays where it is. > Delete rule
    saves: removed
    goals: Delete <row> // Scrap <row> for good // Remove <row> from the list // I'll never need <row> again, so erase it
  switches:
  - label: Paused
    key: active
    inverted: yes
    on: Pause <row> // Suspend <row> for a bit // Keep <row> but stop it from running
    off: Unpause <row> // Get <row> working again // Resume <row>
  choices:
  - label: Move to
    key: targetFolder
    options:
      Paperwork: Paperwork // the paperwork folder
      Read later: Read later // my read-later pile
      Family: Family // the family folder
    goals: Make <row> move mail to <value> // Whatever <row> catches should land in <value> // Point <row> at <value>
  fields:
  - label: Rule name
    key: name
    values: Tidy-up // Old sorting // Money matters // Low priority
    goals: Rename <row> to <value> // Call <row> <value> from now on // Use <value> as the name of <row>
  forms:
  - open: New rule
    submit: Create rule
    fields:
      Name: Train tickets // Book club // Parcels // Allotment
      Sender: noreply@railhop.example // jo@readers.example // track@boxly.example // sec@plots.example
      Subject contains: booking // next meeting // dispatched // renewal
    choices:
      Folder: Paperwork // Read later // Family
    goals: Create a rule called <Name> for mail from <Sender> // Add a filter that sends anything from <Sender> to <Folder> // New rule <Name>, matching subjects that contain <Subject contains> // Sort mail with <Subject contains> in the subject into <Folder> and name the rule <Name>
