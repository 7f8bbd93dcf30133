about: keeping, sorting and sharing a family's photographs
screens:
- way: Account > Backup
  visits: Open the backup settings // Where do I decide how my pictures are kept safe? Go there please
  switches:
  - label: Back up
    note: Copy everything new from this phone
    key: backup.on
    on: Turn backup on // I'm frightened of losing my pictures, so start saving them online // Copy whatever I take to the cloud automatically
    off: Turn backup off // Stop copying anything at all to the cloud // I'd like nothing uploaded from this phone any more
  - label: Back up videos
    key: backup.videos
    on: Back up videos too // My little films should be saved along with the photos // Include moving pictures in the uploads
    off: Don't back up videos // Films take too much room, so leave them out // Upload the stills only
  - label: Ignore screenshots
    key: backup.screenshots
    inverted: yes
    on: Ignore screenshots // Screen grabs aren't worth saving, so skip them // Keep captures of my screen out of the backup
    off: Stop ignoring screenshots // Save my screen grabs as well // Captures of my screen should be uploaded like the rest
  choices:
  - label: Upload quality
    key: backup.quality
    options:
      Original: original // untouched
      High: high // lightly compressed
      Saver: saver // heavily compressed
    goals: Set the upload quality to <value> // Store <value> versions of my pictures // I'm happy with <value> copies in the cloud
    implied:
      Saver: Make my uploads take up the least room possible
  - label: Empty bin after
    key: backup.binDays
    options:
      7 days: 7 days // one week
      30 days: 30 days // a month
      60 days: 60 days // two months
    goals: Empty the bin after <value> // Hang on to deleted pictures for <value> // Give me <value> to change my mind about a deletion
  fields:
  - label: Storage warning email
    key: backup.warnEmail
    values: maureen@example.org // dad@example.com // thepatels@example.net // ailsa@example.org
    goals: Set the storage warning email to <value> // Write to <value> when I'm running out of room // Low-space notices should go to <value>
  buttons:
  - label: Find duplicates
    saves: library.dupScan=now
    says: Looking for duplicates
    goals: Find duplicates // I'm sure I have some pictures twice, so have a look // Search the library for repeats
- way: Account > Privacy
  visits: Go to the privacy page // Show me the settings about faces and locations
  switches:
  - label: Face grouping
    key: privacy.faces
    on: Turn on face grouping // Gather up pictures of the same person for me // Recognise who is in my photos
    off: Turn off face grouping // I find it creepy that it recognises people, so stop it // No more sorting by who's in the picture
  - label: Include pets
    key: privacy.petFaces
    on: Include pets in the grouping // Recognise the dog as well // Our animals should get groups of their own
    off: Don't include pets // Leave animals out of the face groups // Stop trying to recognise the cat
  - label: Strip location when sharing
    key: privacy.shareGps
    inverted: yes
    on: Strip the location when sharing // People I send pictures to shouldn't learn where we live // Take the GPS details off anything I share
    off: Stop stripping the location when sharing // Let friends see where my shared pictures were taken // Leave the GPS details in when I send photos
  - label: Hide memories
    key: privacy.hideMemories
    on: Hide memories // The flashbacks upset me, so please stop them // I don't want reminding of this day in past years
    off: Unhide memories // I miss the flashbacks, so bring them back // Show me what happened on this day in past years
  choices:
  - label: New albums visible to
    key: privacy.albumDefault
    options:
      Only me: only me // nobody but myself
      Family: family // my relatives
      Anyone with link: anyone with the link // whoever has the address
    goals: Make new albums visible to <value> // Any album I start in future should be seen by <value> // The usual audience for albums should be <value>
  - label: Lock app after
    key: privacy.lockMins
    options:
      1 minute: 1 minute // sixty seconds
      5 minutes: 5 minutes // five minutes
      1 hour: an hour // sixty minutes
    goals: Lock the app after <value> // Ask for my PIN if I've been away <value> // The library should lock itself when idle for <value>
  fields:
  - label: Display name
    key: profile.name
    values: Granny Mo // Maureen K // The Kerrs // Mum
    goals: Change my display name to <value> // Others should see me as <value> // I'd like to go by <value>
  - label: Copyright line
    key: profile.copyright
    values: Photo by M Kerr // Kerr family collection // All rights reserved // Please ask before using
    goals: Set the copyright line to <value> // Credit all my pictures with <value> // The ownership notice should say <value>
- way: Photos
  visits: Open my photos // Let me look through all the pictures
  list: photos
  columns: Photo | Place | Taken
  rows:
    Ailsa blowing out candles | Perth | 12 May 2024: the photo of Ailsa with the candles // Ailsa's birthday cake picture
    Ailsa on her bike | Crieff | 3 August 2024: the photo of Ailsa cycling // the bike picture
    Harbour at dawn | Oban | 19 June 2023: the dawn harbour photo // the early morning one of the harbour
    Harbour in fog | Mallaig | 21 June 2023: the foggy harbour photo // the misty one of the boats
    Biscuit in the snow | Aviemore | 7 January 2025: the photo of Biscuit // the snowy snap
  asks:
    Place: Where was <row> taken // Remind me which town <row> is from
    Taken: When was <row> taken // What's the date on <row>
  buttons:
  - label: ⟳
    hint: rotate clockwise icon
    saves: rotation=90
    goals: Rotate <row> // <row> is lying on its side, so turn it // Give <row> a quarter turn // Swing <row> round clockwise
  - label: Enhance
    saves: autoEnhance=applied
    says: Photo enhanced
    goals: Enhance <row> // <row> looks a bit dull, so perk it up // Fix the light and colour in <row> // Touch up <row> automatically
  - label: Archive
    saves: archived=true
    goals: Archive <row> // Put <row> away without deleting it // I want to keep <row>, only not in the main view // Tuck <row> into the archive
  - label: Delete
    confirm: Delete this photo from all your devices? > Delete photo
    saves: removed
    goals: Delete <row> // <row> is dreadful, so bin it // Throw <row> away // I don't want to keep <row>
  switches:
  - label: ♥
    key: favourite
    on: Heart <row> // Add <row> to my favourites // I adore <row>, so mark it as a favourite
    off: Take the heart off <row> // Drop <row> from my favourites // <row> isn't a favourite these days
  choices:
  - label: Filter
    key: look
    options:
      Mono: mono // black and white
      Sepia: sepia // old-fashioned brown
      Vivid: vivid // extra colourful
    goals: Put the <value> filter on <row> // Make <row> <value> // I'd love <row> to have the <value> look
  fields:
  - label: Caption
    key: caption
    values: What a day // One for the mantelpiece // Just before the rain // Taken by Grandad
    goals: Caption <row> with <value> // Write <value> underneath <row> // The words with <row> should be <value>
  forms:
  - open: Order print
    submit: Place order
    says: Print ordered
    fields:
      Copies: 2 // 3 // 6 // 12
      Post to: 14 Tay Street // 2 Rowan Brae // Flat 5, Kirk Wynd // The Old Manse
    choices:
      Finish: Gloss // Matt // Lustre
    goals: Order <Copies> prints of <row> // Have <row> printed and posted to <Post to> // I'd like <Copies> copies of <row> on <Finish> paper // Send <Post to> a <Finish> print of <row>
- way: Albums
  visits: Go to the albums // Show me my collections of pictures
  list: albums
  columns: Album | Items | Started by
  rows:
    Christmas 2023 | 84 | Maureen: the Christmas 2023 album // the 2023 festive collection
    Christmas 2024 | 112 | Douglas: the Christmas 2024 album // the Xmas pictures from 2024
    Isla's wedding | 346 | Isla: the wedding album // the album of Isla getting married
    Isla's graduation | 41 | Maureen: the graduation album // the album of Isla's degree day
    Old slides | 207 | Douglas: the Old slides album // the scanned slides
  asks:
    Items: How many items are in <row> // Tell me how many pictures <row> holds
    Started by: Who started <row> // Who was it that set up <row>
  buttons:
  - label: Download
    saves: zip=requested
    says: Preparing your download
    goals: Download <row> // Save <row> onto my computer // Give me <row> as a zip // I'd like the files from <row> for a memory stick
  - label: Make movie
    saves: movie=created
    goals: Make a movie of <row> // Turn <row> into a little film // Create a video montage from <row> // String <row> together as a film
  - label: Leave
    confirm: Leave this album? The others will keep it. > Leave album
    saves: membership=left
    goals: Leave <row> // Take me out of <row> // I no longer wish to be a member of <row> // Count me out of <row>, but let the others keep it
  - label: Delete album
    confirm: Delete this album for everyone? > Delete
    saves: removed
    goals: Delete <row> // Get rid of <row> for everybody // Nobody needs <row>, so erase it // Do away with <row> completely
  switches:
  - label: Others can add
    key: collaborative
    on: Let others add to <row> // Everyone should be able to put their own snaps in <row> // Open <row> to contributions
    off: Stop others adding to <row> // No more contributions to <row> // Only I should put pictures in <row>
  choices:
  - label: Visible to
    key: audience
    options:
      Only me: only me // nobody but myself
      Family: family // my relatives
      Anyone with link: anyone with the link // whoever has the address
    goals: Make <row> visible to <value> // <row> should be seen by <value> // Set the audience of <row> to <value>
  fields:
  - label: Album name
    key: title
    values: Happy times // The best bits // For the grandchildren // All together
    goals: Rename <row> to <value> // I'd rather <row> was called <value> // Put <value> as the title of <row>
  forms:
  - open: New album
    submit: Create album
    says: Album created
    fields:
      Name: Skye holiday // The garden // School plays // Ruby anniversary
      Description: Our favourites so far // Still to be sorted // From everyone's phones // To print one day
      Invite: Douglas // Isla // Auntie Jean // Fraser
    goals: Create an album called <Name> // Start the album <Name> and invite <Invite> // I'd like a new collection, <Name>, described as <Description> // Ask <Invite> to join a new album named <Name>, with the description <Description>
