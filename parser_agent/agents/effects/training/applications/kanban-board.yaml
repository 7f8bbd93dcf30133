about: a kanban board for a small product team
screens:
- way: Board menu > Board settings
  visits: Open the board settings // Take me to where this board is configured // I'd like a look at the board's setup
  switches:
  - label: WIP limits
    note: Cap how many cards a column can hold
    key: board.wipEnabled
    on: Turn on WIP limits // Start capping how many cards fit in a column // We take on far too much at once, so enforce column caps
    off: Switch WIP limits off // Let columns hold any number of cards // Stop capping work in progress
  - label: Count blocked cards toward WIP
    key: board.wipSkipsBlocked
    inverted: yes
    on: Count blocked cards toward WIP // Stuck cards should use up a slot in their column too // Stop exempting blocked work from the cap
    off: Don't count blocked cards toward WIP // Leave stuck cards out of the column tally // A blocked card shouldn't eat up one of our slots
  - label: Hide card covers
    key: board.showCovers
    inverted: yes
    on: Hide the card covers // The pictures on the cards take up too much room, so lose them // I don't want to see cover images any more
    off: Stop hiding card covers // Bring the pictures back on the cards // Cover images should be visible again
  - label: Card ageing
    note: Cards fade when nobody touches them
    key: board.ageing
    on: Enable card ageing // Make neglected cards fade // I want stale work to go pale so we notice it
    off: Disable card ageing // Stop fading the old cards // Untouched cards should keep their full colour
  choices:
  - label: Swimlanes
    key: board.laneBy
    options:
      By assignee: assignee // who's doing the work
      By priority: priority // urgency
      By epic: epic // parent epic
      By due week: due week // the week they're due
    goals: Group the swimlanes by <value> // Split the board into rows by <value> // I'd like cards laid out in lanes according to <value>
    implied:
      By assignee: Give everyone a swimlane of their own
  - label: Default priority
    key: board.defaultPriority
    options:
      Low: low // minor
      Medium: medium // middling
      High: high // important
    goals: Set the default priority to <value> // New cards should start out as <value> // Treat anything added from now on as <value> unless we say otherwise
  fields:
  - label: Board name
    key: board.title
    values: Spring launch // Team Otter // Mobile backlog // Bits and bobs
    goals: Change the board name to <value> // Call this board <value> // The whole board should go by <value> from now on
  - label: Card prefix
    key: board.keyPrefix
    values: OTR // MOB // WEB2 // LNCH
    goals: Set the card prefix to <value> // Card numbers should begin with <value> // Put <value> in front of every card's ID
  buttons:
  - label: Export CSV
    saves: board.lastExport=now
    says: Your export is ready
    goals: Export the board as CSV // Give me a spreadsheet of everything on here // Download all the cards in one file
- way: Avatar > Notifications
  visits: Go to my notifications page // Where do I choose what the board tells me about? Open that // Show my notification preferences
  switches:
  - label: All emails
    key: notify.email
    on: Turn on all emails // Let the board email me again // Flip the main email switch on
    off: Turn off all emails // I don't want any mail from the board whatsoever // Cut off email altogether
  - label: Email on mention
    key: notify.emailMention
    on: Email me on a mention // Drop me a line when somebody tags me // I keep missing comments with my name in, so mail them to me
    off: No more emails on mention // Stop writing to me whenever I'm tagged // Being named in a comment shouldn't send me mail
  - label: Mute card moves
    key: notify.movesMuted
    on: Mute card moves // Quit telling me every time something changes column // I needn't hear about cards being dragged around
    off: Unmute card moves // Tell me when a card changes column // I want to hear about moved cards again
  choices:
  - label: Digest
    key: notify.digestEvery
    options:
      Hourly: hourly // every hour
      Daily: daily // once a day
      Weekly: weekly // once a week
    goals: Send the digest <value> // I'd like my round-up <value> // Summarise board activity for me <value>
    implied:
      Weekly: Send the digest as rarely as you can
  - label: Due date reminder
    key: notify.dueLead
    options:
      2 hours before: 2 hours // a couple of hours
      1 day before: 1 day // 24 hours
      3 days before: 3 days // three days
    goals: Set the due date reminder to <value> before // Nudge me <value> ahead of a deadline // I need <value> of warning when a card is coming due
  fields:
  - label: Send to
    key: notify.address
    values: imogen@otterworks.example // board@otterworks.example // i.pryce@post.example // pm-team@otterworks.example
    goals: Send notifications to <value> // Use <value> for my board mail // My inbox has changed to <value>, so update it
- way: Cards
  visits: Open the cards // Let me see what's on the board // Bring up the card list
  list: cards
  columns: Card | Column | Assignee | Due
  rows:
    Redesign login page | Doing | Imogen | 12 May: the login redesign // Imogen's login card
    Fix login timeout | Review | Tariq | 9 May: the login timeout fix // Tariq's login card
    Redesign pricing page | To do | Imogen | 23 May: the pricing redesign // the card about the pricing page
    Write release notes | To do | Fenella | 30 May: the release notes card // Fenella's writing task
    Translate onboarding | Doing | Mateo | 16 May: the onboarding translation // Mateo's card
  asks:
    Assignee: Who's down for <row> // Whose job is <row>
    Due: When is <row> due // What's the deadline on <row>
  buttons:
  - label: Archive
    saves: archived=true
    says: Card archived
    goals: Archive <row> // Take <row> off the board but keep it on file // Tuck <row> away in the archive // Shelve <row> without deleting it
  - label: 🗑
    hint: trash bin delete card
    confirm: Delete this card? Its comments go with it. > Delete card
    saves: removed
    goals: Delete <row> // Bin <row> for good // I made <row> by mistake, so erase it // Wipe out <row> permanently
  - label: Duplicate
    saves: copied
    says: Copy added
    goals: Duplicate <row> // Make me a second copy of <row> // Clone <row> // I need another one just like <row>
  - label: ⤒
    hint: arrow bump to top
    saves: position=top
    goals: Bump <row> to the top // Put <row> first in its column // Let <row> jump the queue // Nothing should sit above <row> in its column
  switches:
  - label: Blocked
    key: isBlocked
    on: Mark <row> as blocked // We're stuck on <row>, so flag it // Show that <row> can't go any further for now
    off: Unblock <row> // We're no longer stuck on <row> // Take the blocked flag off <row>
  - label: Watch
    key: watching
    on: Watch <row> // Keep me posted on <row> // Subscribe me to changes on <row>
    off: Stop watching <row> // I've heard enough about <row> // Unfollow <row>
  choices:
  - label: Column
    key: columnId
    options:
      To do: To do // the not-started pile
      Doing: Doing // in progress
      Review: Review // the checking stage
      Done: Done // the finished column
    goals: Move <row> to <value> // Drag <row> over to <value> // Change the column of <row> to <value>
    implied:
      Done: We've finished <row>, so move it where it belongs
  - label: Priority
    key: priority
    options:
      Low: low // minor
      Medium: medium // middling
      High: high // important
    goals: Set the priority of <row> to <value> // Rank <row> as <value> // Really <row> ought to count as <value>
  fields:
  - label: Title
    key: title
    values: Polish sign-in flow // Second pass // Tidy up the copy // Spike on caching
    goals: Change the title of <row> to <value> // Rename <row> to <value> // Have <row> read <value> instead
  forms:
  - open: Add card
    submit: Add
    says: Card added
    fields:
      Title: Audit colour contrast // Update the favicon // Interview five customers // Trim bundle size
      Description: see the design file // came up in retro // needed before launch // sales asked for it
      Due: 2 June // 14 June // 1 July // 28 May
    choices:
      Assignee: Imogen // Tariq // Fenella // Mateo
    goals: Add a card called <Title> // Give <Assignee> a new card, <Title>, due <Due> // Put <Title> on the board with the description <Description> // By <Due> we need <Title>, so make a card for it // New card <Title> for <Assignee>, noting <Description>
- way: Board menu > People
  visits: Open the people page // Show me everyone on this board // Go to the member list
  list: members
  columns: Name | Team | Role | Joined
  rows:
    Imogen Pryce | Design | Admin | January: Imogen // Ms Pryce
    Tariq Bellamy | Engineering | Editor | March: Tariq Bellamy // Tariq from Engineering
    Tariq Nwosu | Sales | Viewer | April: Tariq Nwosu // the Tariq in Sales
    Fenella Roach | Marketing | Editor | February: Fenella // our marketing person
    Mateo Roach | Localisation | Commenter | May: Mateo // the member from Localisation
  asks:
    Role: What role has <row> got // Tell me the access level of <row>
    Joined: When did <row> join // Since which month has <row> been on the board
  buttons:
  - label: Remove from board
    confirm: Remove this person? Their cards stay put. > Remove
    saves: removed
    goals: Remove <row> from the board // Take <row> off the member list // We no longer work with <row>, so end their membership // Kick <row> out
  - label: Resend invite
    saves: invite=resent
    says: Invitation on its way
    goals: Resend the invite to <row> // Send <row> the joining link again // The invitation never reached <row>, so try once more // Re-invite <row>
  - label: Make owner
    confirm: Hand this board over? You will stay an admin. > Transfer
    saves: isOwner=true
    goals: Make <row> the owner // Hand the board over to <row> // Transfer ownership to <row> // From today the board belongs to <row>
  - label: Unassign all
    saves: assignedCards=0
    says: Cards unassigned
    goals: Unassign all cards from <row> // Clear everything off the plate of <row> // Free <row> from every card they hold // No card should be assigned to <row> any more
  switches:
  - label: Away
    key: available
    inverted: yes
    on: Mark <row> as away // Show that <row> is on holiday // Set <row> to out of office
    off: Clear the away status for <row> // Show that <row> is back from holiday // List <row> as available again
  choices:
  - label: Role
    key: role
    options:
      Admin: an admin // an administrator
      Editor: an editor // someone who can change cards
      Commenter: a commenter // comment-only
      Viewer: a viewer // read-only
    goals: Make <row> <value> // Change the role of <row> to <value> // I want <row> to be <value> here
  fields:
  - label: Initials
    key: avatarText
    values: TJ // FXR // Mo // IP2
    goals: Set the initials of <row> to <value> // Show <value> on the avatar for <row> // The little badge for <row> should say <value>
  forms:
  - open: Invite
    submit: Send invitation
    says: Invitation sent
    fields:
      Email: hattie@otterworks.example // j.okoro@post.example // sven@studio.example // dilys@otterworks.example
      Message: Welcome aboard // Here's the board I mentioned // Have a nose around // Sprint starts Monday
    choices:
      Role: Editor // Commenter // Viewer
    goals: Invite <Email> // Bring <Email> onto the board as <Role> // Say <Message> in an invitation to <Email> // I need a new <Role>, so invite <Email> with the message <Message>
