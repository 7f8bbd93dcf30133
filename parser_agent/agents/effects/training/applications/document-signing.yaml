about: sending documents out for electronic signature
screens:
- way: Preferences > Signing
  visits: Open signing preferences // Jump to the options for how people sign
  switches:
  - label: Typed signatures
    key: sign.allowTyped
    on: Allow typed signatures // Let people sign by keying in their name // Signing from the keyboard should count
    off: Turn off typed signatures // Keying in a name shouldn't count as signing // Legal hates the cursive-font option, so pull it
  - label: Drawn signatures
    key: sign.allowDrawn
    on: Allow drawn signatures // Let people sign with a finger or mouse // Folks want to scribble their name by hand, so let them
    off: Turn off drawn signatures // No more signing with a finger or stylus // Get rid of the scribble pad
  - label: Prevent forwarding
    note: Recipients can't hand a request to someone else
    key: sign.canDelegate
    inverted: yes
    on: Prevent forwarding // Don't let recipients pass a request to someone else // Only the person I picked gets to sign
    off: Stop preventing forwarding // Let recipients delegate to a coworker // It's fine if signers hand a request off
  - label: Attach audit trail
    key: sign.appendAudit
    on: Attach the audit trail // Tack the signing history onto finished PDFs // I want proof of who signed when included in the final file
    off: Don't attach the audit trail // Leave the signing history out of finished PDFs // Lose the extra log page at the end
  choices:
  - label: Default expiry
    key: sign.ttlDays
    options:
      7 days: 7 days // a week
      30 days: 30 days // a month
      90 days: 90 days // three months
    goals: Set the default expiry to <value> // New requests should lapse after <value> // Give signers <value> as the standard deadline
    implied:
      90 days: Keep new requests open as long as possible by default
  - label: Date stamp
    key: sign.dateFmt
    options:
      MM/DD/YYYY: MM/DD/YYYY // US style
      DD/MM/YYYY: DD/MM/YYYY // European style
      YYYY-MM-DD: YYYY-MM-DD // ISO format
    goals: Switch the date stamp to <value> // Write signing dates in <value> // Use <value> for the date next to signatures
    implied:
      YYYY-MM-DD: Put the year first in signing dates
  fields:
  - label: After-signing URL
    key: sign.redirectUrl
    values: quillon.example/thanks // quillon.example/next-steps // app.quillon.example/home // quillon.example/survey
    goals: Set the after-signing URL to <value> // Once people sign, bounce them to <value> // Signers should land on <value> when they're done
- way: Preferences > Emails
  visits: Go to email preferences // Where's the stuff about notification mail? Open it
  switches:
  - label: Notify me when viewed
    key: mail.onView
    on: Notify me when a document is viewed // Ping me as soon as someone opens a request // I want read receipts
    off: Don't notify me when a document is viewed // Kill the read receipts // I don't care who's merely opened something, so stop telling me
  - label: Notify me when signed
    key: mail.onSign
    on: Notify me when a document is signed // Ping me whenever a signature lands // I want to know the second someone signs
    off: Don't notify me when a document is signed // Stop the email for each signature // No need to tell me when people sign
  - label: Hide our logo
    key: mail.showLogo
    inverted: yes
    on: Hide our logo in emails // Send requests without the company emblem // Our logo's out of date, so leave it off
    off: Unhide our logo in emails // Put the company emblem back on requests // Signers should see our logo in their inbox
  choices:
  - label: Auto-remind
    key: mail.remindEvery
    options:
      Daily: daily // every single day
      Every 3 days: every 3 days // every third day
      Weekly: weekly // once a week
    goals: Auto-remind signers <value> // Chase stragglers <value> // Automatic follow-ups should go out <value>
    implied:
      Daily: Have the automatic reminders nag people as often as they can
  - label: Deliver final copy as
    key: mail.finalCopy
    options:
      Attachment: an attachment // an attached PDF
      Link: a link // a download URL
      ZIP: a ZIP // a compressed archive
    goals: Deliver the final copy as <value> // Everyone should get the finished document as <value> // Send completed paperwork as <value>
  fields:
  - label: Default subject
    key: mail.subject
    values: Please sign // Your signature is needed // Paperwork from Quillon // One quick autograph
    goals: Change the default subject to <value> // Title request emails <value> // The subject line should normally read <value>
  - label: Reply-to
    key: mail.replyTo
    values: contracts@quillon.example // ops@quillon.example // maya@quillon.example // legal@quillon.example
    goals: Set reply-to to <value> // When signers write back it should go to <value> // Point responses at <value>
  buttons:
  - label: Email me a preview
    saves: mail.previewSent=now
    says: Check your inbox
    goals: Email me a preview // Shoot me a sample of what signers get // I want to see the request email in my own inbox
- way: Sent
  visits: Open my sent documents // Show me what's out for signature
  list: requests
  columns: Document | Recipient | Sent | Status
  rows:
    Mutual NDA | Priya Venkat | Aug 4 | Viewed: Priya's NDA // the NDA sent to Priya Venkat
    Mutual NDA | Owen Marsh | Aug 6 | Unopened: Owen's NDA // the confidentiality agreement for Owen Marsh
    Offer letter | Owen Marsh | Aug 7 | Partly signed: Owen's offer letter // the job offer
    Office lease | Redfern Properties | Jul 22 | Viewed: the office lease // the lease that's with Redfern
    Statement of work | Juno Labs | Jul 30 | Bounced: the statement of work // the Juno Labs SOW
  asks:
    Status: What's the status of <row> // Where do things stand with <row>
    Sent: When was <row> sent // What day did <row> go out
  buttons:
  - label: 🔔
    hint: bell icon remind
    saves: remindedAt=now
    says: Reminder sent
    goals: Send a reminder about <row> // Chase up <row> // Still waiting on <row>, so give them a nudge // Bug the signer about <row>
  - label: Void
    confirm: Void this request? Nobody will be able to sign it. > Void it
    saves: state=voided
    goals: Void <row> // The deal's off, so cancel <row> // Make sure nobody can sign <row> now // Retract <row>
  - label: Archive
    saves: archived=true
    says: Moved to archive
    goals: Archive <row> // Stash <row> out of my way but keep it // Shelve <row> in the archive // File <row> away
  - label: Delete
    confirm: Delete this document forever? > Delete forever
    saves: removed
    goals: Delete <row> // Nuke <row> completely // I don't want any copy of <row> kept // Erase <row> from my account
  switches:
  - label: Sign in order
    key: sequential
    on: Turn on sign in order for <row> // Have people sign <row> one after another // Signers should take turns on <row>
    off: Turn off sign in order for <row> // Let everyone sign <row> at the same time // It doesn't matter who goes first on <row>
  choices:
  - label: Verify by
    key: authMethod
    options:
      Email link: email link // an emailed link
      SMS code: SMS code // a texted passcode
      Photo ID: photo ID // a passport or license scan
    goals: Verify the signer of <row> by <value> // Require <value> to open <row> // For <row>, check identity with <value>
  fields:
  - label: Document name
    key: docName
    values: Final agreement // Revised terms v2 // 2025 contract // Countersign copy
    goals: Change the document name of <row> to <value> // Rename <row> to <value> // <row> should show up as <value>
  forms:
  - open: Request signature
    submit: Send
    says: Off it goes
    fields:
      Signer name: Talia Brooks // Ken Mori // Ines Duarte // Will Pruitt
      Signer email: sign@oakline.example // office@mori.example // hello@duarte.example // wp@pruitt.example
      Message: Need this by Friday // As discussed // Call me with questions // Last one, promise
    choices:
      Document: Consulting agreement // Photo release // Vendor terms
    goals: Request a signature from <Signer email> // Get <Signer name> to sign the <Document> // Send the <Document> to <Signer email> with the message <Message> // Ask <Signer name> at <Signer email> for a signature and say <Message>
- way: Templates
  visits: Open templates // Pull up my reusable documents
  list: templates
  columns: Template | Owner | Uses | Edited
  rows:
    Contractor agreement (US) | Maya | 84 | Jun 12: the US contractor agreement template // the template for American contractors
    Contractor agreement (UK) | Theo | 19 | May 3: the UK contractor agreement template // the template for British contractors
    Equipment loan | Jess | 41 | Jul 9: the equipment loan template // the template for borrowing gear
    Liability waiver | Maya | 230 | Feb 17: the liability waiver template // the waiver template
    Board consent | Arun | 7 | Aug 1: the board consent template // the template the directors sign
  asks:
    Uses: How many uses does <row> have // How many times have we sent <row>
    Edited: When was <row> last edited // When did someone last touch <row>
  buttons:
  - label: Make a copy
    saves: copied
    goals: Make a copy of <row> // Fork <row> // Duplicate <row> so I can tweak it // I need a twin of <row>
  - label: Set as default
    saves: isDefault=true
    says: Default template updated
    goals: Set <row> as the default // Start new requests from <row> // Make <row> my go-to // Preselect <row> whenever I send something
  - label: Create public link
    saves: publicLink=created
    says: Link ready
    goals: Create a public link for <row> // Give me a URL where anyone can sign <row> // Make <row> signable from our website // Generate a self-serve signing page for <row>
  - label: 🗑
    hint: trash can remove
    saves: removed
    goals: Delete <row> // Ditch <row> // We never use <row>, so trash it // Throw <row> out
  switches:
  - label: Only me
    key: sharedWithTeam
    inverted: yes
    on: Set <row> to only me // Keep <row> private from my teammates // Stop sharing <row> with the team
    off: Turn off only me on <row> // Share <row> with the team // My coworkers need access to <row>
  - label: Locked
    key: locked
    on: Lock <row> // Freeze the wording of <row> // People keep messing with <row>, so make it read-only
    off: Unlock <row> // Make <row> editable again // Allow changes to <row>
  choices:
  - label: Folder
    key: folderId
    options:
      HR: HR // the people folder
      Legal: Legal // the lawyers' folder
      Operations: Operations // the ops folder
    goals: Set the folder of <row> to <value> // Drop <row> into <value> // <row> should live under <value>
  fields:
  - label: Description
    key: blurb
    values: Approved by counsel // Use for new deals only // Two signers needed // Review every January
    goals: Set the description of <row> to <value> // Caption <row> with <value> // The blurb under <row> should say <value>
  forms:
  - open: New template
    submit: Create template
    says: Template created
    fields:
      Name: Referral agreement // Sublease // Intern offer // Media consent
      Signer role: Partner // Tenant // Candidate // Guardian
    choices:
      Language: English // Spanish // French
    goals: Create a template named <Name> // Start a reusable <Name> in <Language> // New template with signer role <Signer role>, called <Name> // Build a <Language> template, <Name>, to be signed by the <Signer role>
