about: cloud storage, syncing and sharing of files for a small architecture practice
screens:
- way: Preferences > Sync
  visits: Open the sync preferences // I need to see how syncing is configured
  switches:
  - label: Pause sync
    key: sync.running
    inverted: yes
    on: Pause sync // Halt all syncing for the time being // Nothing should transfer until I say so
    off: Unpause sync // Get my files syncing again // Carry on with the transfers I halted
  - label: Sync on metered networks
    key: sync.allowMetered
    on: Sync on metered networks // Keep transferring even when I'm tethered // It's fine to use mobile data for syncing
    off: Do not sync on metered networks // My phone bill is enormous, so stop transfers over mobile data // Hold off syncing whenever I'm on a capped connection
  - label: Skip hidden files
    key: sync.skipDotfiles
    on: Skip hidden files // Leave dotfiles out of the sync // Invisible system files shouldn't be uploaded
    off: Stop skipping hidden files // Include dotfiles when syncing // Upload the invisible files as well
  choices:
  - label: Upload limit
    key: sync.upKbps
    options:
      1 MB/s: 1 MB/s // one megabyte a second
      5 MB/s: 5 MB/s // five megabytes a second
      20 MB/s: 20 MB/s // twenty megabytes a second
    goals: Set the upload limit to <value> // Throttle outgoing transfers to <value> // Send files no faster than <value>
    implied:
      1 MB/s: Make uploads use as little bandwidth as possible
  - label: On conflict
    key: sync.conflictPolicy
    options:
      Keep both: keep both // save the two versions
      Keep newest: keep the newest // take the latest edit
      Ask: ask // check with me
    goals: On conflict, <value> // When two edits clash, <value> // If a file was changed in two places you should <value>
  fields:
  - label: Device name
    key: sync.deviceName
    values: Studio iron // Site laptop // Reception PC // Marta's tablet
    goals: Change the device name to <value> // This computer should be listed as <value> // Label my machine <value>
  - label: Local folder
    key: sync.rootPath
    values: /data/cloud // /home/marta/work // /mnt/projects // /srv/studio
    goals: Set the local folder to <value> // Keep the synced copies in <value> // My files should live on disk at <value>
  buttons:
  - label: Free up space
    saves: sync.cacheCleared=now
    says: Cached copies cleared
    goals: Free up space // My disk is full, so clear the cached copies // Reclaim some room on this computer
- way: Preferences > Sharing
  visits: Go to the sharing preferences // Show the account-wide rules for links
  switches:
  - label: External sharing
    key: share.external
    on: Permit external sharing // We must be able to share with people outside the practice // Open up sharing to outsiders
    off: Forbid external sharing // Keep all sharing within the firm // Outsiders may no longer be given anything
  - label: Require password on new links
    key: share.forcePassword
    on: Require a password on new links // Every link made from now on must be password-protected // Never let anyone create a link without a passphrase
    off: Stop requiring a password on new links // Make link passwords optional // Staff may create links with no passphrase
  - label: Watermark previews
    key: share.watermark
    on: Watermark previews // Stamp the viewer's name across anything they preview // Deter screenshots with an overlay on previews
    off: Stop watermarking previews // Clients find the overlay distracting, so remove it // Show previews clean, with no stamp
  - label: Silence download alerts
    key: share.notifyOnDownload
    inverted: yes
    on: Silence download alerts // Don't tell me each time something is downloaded // I no longer care to hear who fetched a file
    off: Unsilence download alerts // Notify me when someone downloads a file // I want to know once a client has fetched something
  choices:
  - label: Default link expiry
    key: share.defaultTtl
    options:
      1 day: 1 day // twenty-four hours
      7 days: 7 days // a week
      30 days: 30 days // a month
    goals: Set the default link expiry to <value> // Future links should lapse after <value> // As a rule, new links ought to last <value>
  - label: Default permission
    key: share.defaultRole
    options:
      View: view // look only
      Comment: comment // leave remarks
      Edit: edit // make changes
    goals: By default, permit recipients to <value> // People I share with in future should be able to <value> // The standard right on a new share is to <value>, so set that
  fields:
  - label: Share page heading
    key: share.heading
    values: Files from Holt Studio // For your review // Project documents // Private and confidential
    goals: Set the share page heading to <value> // Recipients should be greeted by the words <value> // Head our download pages with <value>
- way: My files
  visits: Open my files // Browse what I have stored
  list: files
  columns: Name | Size | Modified
  rows:
    Mill Lane floor plan.dwg | 18 MB | 4 Sept: the Mill Lane floor plan // the drawing for Mill Lane
    Mill Lane survey.pdf | 6 MB | 22 Aug: the Mill Lane survey // the surveyor's PDF on Mill Lane
    Quay House floor plan.dwg | 24 MB | 9 Sept: the Quay House floor plan // the drawing for Quay House
    Fees 2023.csv | 310 KB | 5 Jan: Fees 2023.csv // the 2023 fee sheet
    Fees 2024.csv | 280 KB | 1 Oct: Fees 2024.csv // the fee figures for 2024
    Drone flyover.mp4 | 1.2 GB | 17 July: the drone flyover // the aerial video
  asks:
    Size: What size is <row> // How much room does <row> take up
    Modified: When was <row> modified // Give me the date <row> last changed
  buttons:
  - label: Make a copy
    saves: copied
    goals: Make a copy of <row> // Duplicate <row> // I need a spare of <row> to experiment on // There should be two of <row>
  - label: Cold storage
    saves: tier=cold
    says: Moved to cold storage
    goals: Move <row> to cold storage // Archive <row> // We rarely open <row>, so put it in the cheap tier // Stow <row> away for the long term
  - label: Roll back
    confirm: Replace this file with its previous version? > Roll back
    saves: version=previous
    goals: Roll back <row> // Restore the previous version of <row> // Undo the last save of <row> // Somebody overwrote <row>, so get the earlier one back
  - label: 🗑
    hint: bin delete icon
    saves: removed
    goals: Delete <row> // Throw out <row> // Put <row> in the bin // <row> is of no further use, so dispose of it
  switches:
  - label: Available offline
    key: keepLocal
    on: Make <row> available offline // I'll need <row> on site with no signal // Always keep <row> on this device
    off: Turn off offline access for <row> // Keep <row> in the cloud only // <row> needn't be stored on this device
  - label: Starred
    key: starred
    on: Star <row> // Add <row> to my favourites // Bookmark <row> so I can find it quickly
    off: Unstar <row> // <row> is not a favourite any more // Take the bookmark off <row>
  choices:
  - label: Folder
    key: parentId
    options:
      Clients: Clients // the client folder
      Admin: Admin // the admin folder
      Tenders: Tenders // the folder for bids
    goals: Move <row> to <value> // <row> should be kept in <value> // Tidy <row> into <value>
  fields:
  - label: File name
    key: name
    values: Final issue // Superseded draft // Rev C // For planning
    goals: Rename <row> to <value> // Give <row> the file name <value> // <row> ought to be called <value>
  forms:
  - open: New text file
    submit: Create file
    says: File created
    fields:
      Name: Site notes // Snag list // Minutes // Door schedule
      Description: From Thursday's visit // To be checked by Marta // Working copy // For the builder
    choices:
      Location: Clients // Admin // Tenders
    goals: Create a text file named <Name> // In <Location>, start a file called <Name> // Add the file <Name> with the description <Description> // I need a new file in <Location>, described as <Description> and named <Name>
- way: Shared > Links
  visits: Open the shared links // List the links I have handed out
  list: links
  columns: Item | Recipient | Opens | Created
  rows:
    Planning pack | Borough council | 14 | 2 Sept: the council's planning pack link // the link sent to the council
    Planning pack | Mrs Adeyemi | 3 | 3 Sept: Mrs Adeyemi's planning pack link // the planning link for Mrs Adeyemi
    Kitchen renders | Mrs Adeyemi | 27 | 11 Sept: the kitchen renders link // the link to the kitchen visuals
    Steel details | Thorne Engineering | 8 | 28 Aug: the steel details link // the link Thorne Engineering has
    Press photos | Brick Quarterly | 1 | 30 Sept: the press photos link // the link for Brick Quarterly
  asks:
    Opens: How many opens does <row> have // How many times has <row> been used
    Created: When was <row> created // On what date did I make <row>
  buttons:
  - label: Revoke
    confirm: Revoke this link? It will stop working at once. > Revoke link
    saves: state=revoked
    goals: Revoke <row> // Make <row> stop working // Withdraw <row> // <row> was sent in error, so deactivate it
  - label: Resend
    saves: sentAt=now
    says: Link sent again
    goals: Resend <row> // Email <row> once more // They've mislaid <row>, so send it again // Have <row> delivered a second time
  - label: Regenerate URL
    saves: token=rotated
    goals: Regenerate the URL of <row> // Give <row> a fresh address // Swap <row> for a new URL // Rotate the address behind <row>
  - label: Reset count
    saves: opens=0
    goals: Reset the count on <row> // Zero the opens for <row> // Start tallying visits to <row> from scratch // Clear the usage figure of <row>
  switches:
  - label: Block download
    key: canDownload
    inverted: yes
    on: Block downloads on <row> // Nobody should be able to save a copy from <row> // Make <row> preview-only
    off: Unblock downloads on <row> // Let them save the files from <row> // <row> should permit downloading
  choices:
  - label: Expiry
    key: ttl
    options:
      1 day: 1 day // twenty-four hours
      7 days: 7 days // a week
      30 days: 30 days // a month
    goals: Set the expiry of <row> to <value> // <row> should lapse after <value> // Keep <row> alive for <value>
  fields:
  - label: Access hint
    key: hint
    values: Your job number // Ask Marta // See our letter // Same as last time
    goals: Set the access hint on <row> to <value> // Prompt visitors to <row> with the clue <value> // Use <value> as the hint for <row>
  forms:
  - open: New link
    submit: Share
    says: Link shared
    fields:
      Item: Roof sections // Cost plan // Site photos // Party wall notice
      Send to: qs@example.org // builder@example.com // helen@example.net // clerk@example.org
      Message: As discussed // Comments by Friday please // Latest revision // For information only
    goals: Share <Item> with <Send to> // Send <Send to> a link to <Item>, with the message <Message> // Create a link for <Item> // <Send to> is waiting for <Item>, so share it and say <Message>
