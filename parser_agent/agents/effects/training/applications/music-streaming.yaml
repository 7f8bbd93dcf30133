about: a music streaming service with playlists and liked songs
screens:
- way: Settings > Playback
  visits: Open playback settings // Where are the sound options? Go there
  switches:
  - label: Autoplay
    note: Similar songs follow when your queue ends
    key: player.autoplay
    on: Turn autoplay on // Keep the tunes coming after my queue runs out // I hate the silence when an album ends, just play something similar
    off: Turn autoplay off // When my queue's done, just stop // Quit tacking random songs on after the album
  - label: Normalize volume
    key: player.loudnessNorm
    on: Normalize the volume // Make every track equally loud // I'm sick of grabbing the volume knob between songs
    off: Stop normalizing volume // Play tracks at the loudness they were mastered at // Don't even out the levels
  - label: Block explicit content
    key: player.allowExplicit
    inverted: yes
    on: Block explicit content // Clean versions only, please // My kid's in the car, so no songs with swearing
    off: Unblock explicit content // Gimme the uncensored versions // Swearing in lyrics is fine by me
  - label: Download over cellular
    key: offline.useCellular
    on: Allow downloads over cellular // Save music offline even without Wi-Fi // I've got unlimited data, so use it for downloads
    off: Don't download over cellular // Wait for Wi-Fi before saving music // Downloads are eating my data plan, cut it out
  choices:
  - label: Streaming quality
    key: player.streamQuality
    options:
      Data saver: data saver // the lowest bitrate
      Normal: normal // standard quality
      Lossless: lossless // CD quality
    goals: Set streaming quality to <value> // Stream everything in <value> // When I'm listening online I want <value>
    implied:
      Lossless: Make streams sound as good as they possibly can
  - label: Download quality
    key: offline.quality
    options:
      Data saver: data saver // the lowest bitrate
      Normal: normal // standard quality
      Lossless: lossless // CD quality
    goals: Set download quality to <value> // Store my offline music in <value> // Files saved to this device should be <value>
    implied:
      Data saver: Make downloaded songs take up as little room as possible
  - label: Crossfade
    key: player.xfadeSec
    options:
      2 s: 2 seconds // two secs
      6 s: 6 seconds // six secs
      12 s: 12 seconds // twelve secs
    goals: Crossfade for <value> // Blend one song into the next over <value> // Tracks should overlap by <value>
  fields:
  - label: Device name
    key: player.deviceLabel
    values: Kitchen laptop // Jo's desk // Studio rig // Dorm PC
    goals: Change the device name to <value> // This computer should show up as <value> when I cast // Call this player <value>
  buttons:
  - label: Clear cache
    saves: offline.cacheCleared=now
    says: Cache cleared
    goals: Clear the cache // Dump the app's temporary files // Free up the space that temp data is hogging
- way: Settings > Profile
  visits: Go to my profile settings // Show me the options for what other people see of me
  switches:
  - label: Private session
    key: social.shareActivity
    inverted: yes
    on: Start a private session // Don't let friends see what I'm playing // Guilty pleasure time, go incognito
    off: End the private session // Friends can see what I'm playing again // Take me out of incognito
  - label: Show top artists
    key: social.showTopArtists
    on: Show my top artists // Put my most played bands on my page // I want to brag about who I listen to most
    off: Don't show my top artists // Take my most played bands off my page // Who I listen to most is nobody's business
  - label: Concert alerts
    key: notify.gigs
    on: Get me concert alerts // Ping me when a band I like is in town // I keep missing shows, so give me a heads-up
    off: No more concert alerts // Stop telling me about tours // I never go to gigs, so spare me those notices
  choices:
  - label: Default playlist visibility
    key: social.newListVisibility
    options:
      Public: public // open to everyone
      Friends: friends only // limited to my friends
      Secret: secret // for my eyes only
    goals: Set default playlist visibility to <value> // Any playlist I make from now on should be <value> // New mixes start out <value>
  fields:
  - label: Display name
    key: profile.displayName
    values: DJ Marmalade // jo_spins // Josephine K // bassline99
    goals: Make my display name <value> // I wanna go by <value> // Other listeners should know me as <value>
  - label: Bio
    key: profile.bio
    values: Mostly sad banjo // Here for the B-sides // Loud and proud // Ask me about disco
    goals: Update my bio to <value> // Put <value> in my about-me // The blurb on my profile should say <value>
- way: Library > Playlists
  visits: Open my playlists // Let's see all my mixes
  list: playlists
  columns: Playlist | Songs | Length
  rows:
    Road Trip 2023 | 84 | 5 h 12 min: Road Trip 2023 // the older road trip mix
    Road Trip 2024 | 61 | 3 h 48 min: Road Trip 2024 // the newer road trip mix
    Deep Focus Piano | 120 | 7 h 05 min: Deep Focus Piano // my piano playlist
    Deep Sleep Rain | 33 | 8 h 20 min: Deep Sleep Rain // the rain sounds playlist
    Leg Day | 27 | 1 h 31 min: Leg Day // my gym mix
  asks:
    Songs: How many songs are in <row> // What's the track count on <row>
    Length: What's the length of <row> // How long does <row> play for
  buttons:
  - label: ⬇
    hint: download icon offline
    saves: offline=true
    says: Downloading
    goals: Download <row> // I need <row> on the plane with no signal // Make <row> available offline // Save <row> to this device
  - label: 📌
    hint: pin icon
    saves: pinned=true
    goals: Pin <row> // Stick <row> at the top of my library // I'm tired of scrolling for <row>, keep it up top // <row> should always be listed first
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Spin off a copy of <row> // I want a second <row> to mess around with // Clone <row> for me
  - label: Delete
    confirm: Delete this playlist from your library? > Delete playlist
    saves: removed
    goals: Delete <row> // I'm so over <row>, get rid of it // Nuke <row> // <row> can go in the trash
  switches:
  - label: Collaborative
    key: isCollab
    on: Make <row> collaborative // Let my friends add songs to <row> // Open <row> up for group editing
    off: <row> shouldn't be collaborative // Only I get to edit <row> // People keep adding junk to <row>, stop them
  choices:
  - label: Visibility
    key: visibility
    options:
      Public: public // open to everyone
      Friends: friends only // limited to my friends
      Secret: secret // for my eyes only
    goals: Set the visibility of <row> to <value> // Make <row> <value> // I'd like <row> to be <value> from here on
  fields:
  - label: Title
    key: title
    values: Windows Down // Bops Only // Sunday Slow // vol. 7
    goals: Retitle <row> as <value> // <value> is a better name for <row>, change it // Rename <row> to <value>
  forms:
  - open: New playlist
    submit: Create
    says: Playlist created
    fields:
      Name: Cookout Jams // Night Bus // Wedding Maybes // Shower Anthems
      Description: All killer no filler // For the long way home // Work in progress // Sing it badly
    choices:
      Cover color: Teal // Orange // Purple
    goals: Create a playlist called <Name> // Start a mix, <Name>, described as <Description> // I want a new playlist with a <Cover color> cover named <Name> // Whip up <Name> in <Cover color> with the blurb <Description>
- way: Library > Liked songs
  visits: Show my liked songs // Jump to the tracks I've hearted
  list: likedTracks
  columns: Song | Artist | Album | Time
  rows:
    Paper Moths | Juniper Static | Low Orbit | 3m 41s: the studio version of Paper Moths // Paper Moths off Low Orbit
    Paper Moths (Live) | Juniper Static | At the Boathouse | 5m 02s: the live Paper Moths // the concert recording by Juniper Static
    Copper Sky | Odalys Vane | Saltwater Radio | 4m 15s: Copper Sky by Odalys Vane // the Odalys Vane song
    Copper Sky | The Tin Herons | Borrowed Tunes | 3m 58s: the Tin Herons cover // Copper Sky by The Tin Herons
    Elevator to June | Mox Delacroix | Lobby | 2m 49s: Elevator to June // that Mox Delacroix track
  asks:
    Album: What album is <row> on // Which record does <row> come from
    Time: How long is <row> // Give me the running time of <row>
  buttons:
  - label: Play next
    saves: queuePos=next
    says: Playing next
    goals: Play <row> next // Put <row> on right after this one // Bump <row> to the front of the queue // I need <row> the second this song ends
  - label: Add to end of queue
    saves: queuePos=last
    says: Added to queue
    goals: Add <row> to the end of the queue // Play <row> after everything else // Stick <row> at the back of the line // Queue <row> up last
  - label: Start radio
    saves: radioSeed=true
    goals: Start a radio from <row> // Play me stuff that sounds like <row> // Build a station around <row> // More like <row>, please
  - label: ♥
    hint: heart icon unlike remove
    saves: removed
    goals: Unlike <row> // Take the heart off <row> // <row> isn't a favorite anymore // Drop <row> from my likes
  switches:
  - label: Skip in shuffle
    key: inShuffle
    inverted: yes
    on: Skip <row> in shuffle // Don't let <row> come up at random // Leave <row> out when I'm shuffling
    off: Stop skipping <row> in shuffle // Put <row> back in the random rotation // It's fine if shuffle lands on <row> again
  choices:
  - label: Mood
    key: moodTag
    options:
      Chill: chill // mellow
      Hype: hype // high-energy
      Sad: sad // melancholy
    goals: Set the mood of <row> to <value> // Tag <row> as <value> // <row> belongs with my <value> stuff
  fields:
  - label: Memory
    key: userNote
    values: First dance // Summer at the lake // Heard it in a taxi // Sam's pick
    goals: Add the memory <value> to <row> // Write <value> next to <row> // My note on <row> should be <value>
  forms:
  - open: Send to a friend
    submit: Send
    says: Song sent
    fields:
      To: Marisol // Dev // Aunt Bea // Kwame
      Message: This is so you // Wait for the chorus // On repeat all week // Trust me
    goals: Send <row> to <To> // Share <row> with <To> and say <Message> // With the message <Message>, pass <row> along to <To> // <To> has got to hear <row>, send it over
