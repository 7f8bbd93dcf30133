about: cutting and rendering videos for a travel channel
screens:
- way: Project > Playback
  visits: Open playback settings // Jump to the options for previewing my edit
  switches:
  - label: Use proxies
    note: Edit with lightweight stand-ins for the footage
    key: playback.use_proxy
    on: Use proxies // My laptop chokes on the footage, so edit with lightweight copies // Swap in low-res stand-ins while I cut
    off: Stop using proxies // Play the original camera files // I'm done with the low-res stand-ins
  - label: Loop
    key: playback.loop
    on: Loop playback // Start over automatically when the preview ends // Keep the video playing on repeat
    off: Turn loop off // Just play through once // The preview shouldn't restart by itself
  - label: Mute while scrubbing
    key: playback.scrub_audio
    inverted: yes
    on: Mute while scrubbing // That screech when I drag the playhead has to go // Keep it quiet as I skim the timeline
    off: Unmute scrubbing // I wanna hear the sound as I drag the playhead // Play audio while I skim
  - label: Safe margins
    key: playback.safe_guides
    on: Show safe margins // Overlay the title-safe guides // Let me see where text might get cut off
    off: Hide safe margins // Get those title-safe boxes off my viewer // No more framing guides
  choices:
  - label: Preview quality
    key: playback.res
    options:
      Full: full // native
      Half: half // one-half
      Quarter: quarter // one-fourth
    goals: Set preview quality to <value> // Run the viewer at <value> resolution // While editing, I only need <value> res
    implied:
      Quarter: Drop the preview quality as low as it goes
  - label: Frame rate
    key: project.fps
    options:
      24 fps: 24 fps // 24p
      30 fps: 30 fps // thirty frames a second
      60 fps: 60 fps // sixty frames a second
    goals: Change the frame rate to <value> // This project should run at <value> // Conform the timeline to <value>
  fields:
  - label: Project name
    key: project.name
    values: Coast trip ep 4 // Desert vlog // Season finale // Van tour
    goals: Set the project name to <value> // Let's call this whole edit <value> // Retitle the project <value>
  buttons:
  - label: Clear cache
    saves: cache.cleared=now
    says: Preview cache cleared
    goals: Clear the cache // Dump the temporary preview files // Cached previews are eating my drive, so wipe them
- way: Project > Output
  visits: Go to output settings // Show me the defaults for finished videos
  switches:
  - label: Burn in captions
    key: out.burn_subs
    on: Burn in captions // Bake the subtitles right into the picture // Viewers shouldn't be able to turn subtitles off
    off: Don't burn in captions // Keep subtitles out of the image itself // Quit hardcoding the subs
  - label: Normalize loudness
    key: out.loudnorm
    on: Normalize loudness // Even out the volume in the final video // People say my levels are all over, so level them on export
    off: Skip loudness normalization // Leave my mix levels alone on export // No automatic volume leveling
  - label: Software encode only
    key: out.gpu
    inverted: yes
    on: Use software encode only // Keep the graphics card out of encoding // Encode purely on the CPU
    off: Turn off software encode only // Let the GPU help with encoding // I want hardware-accelerated exports
  choices:
  - label: Codec
    key: out.codec
    options:
      H.264: H.264 // AVC
      H.265: H.265 // HEVC
      AV1: AV1
    goals: Switch the codec to <value> // Compress my videos with <value> // Finished files need to be <value>
  - label: Default resolution
    key: out.default_res
    options:
      720p: 720p // basic HD
      1080p: 1080p // Full HD
      2160p: 2160p // 4K
    goals: Make <value> the default resolution // Future renders should start out at <value> // I normally deliver in <value>, so preselect it
  fields:
  - label: Watermark
    key: out.watermark
    values: Roam with Remy // Rough cut // Do not repost // Sponsor preview
    goals: Set the watermark to <value> // Stamp <value> over the picture // Slap <value> in the corner of every export
  - label: Bitrate (Mbps)
    key: out.mbps
    values: 8 // 16 // 35 // 50
    goals: Set the bitrate to <value> // Encode at <value> Mbps // Aim for <value> megabits per second
- way: Timeline
  visits: Open the timeline // Show the clips in my cut
  list: clips
  columns: Clip | Track | Length
  rows:
    Intro take 1 | V1 | 14 s: Intro take 1 // the first try at the intro
    Intro take 2 | V1 | 11 s: Intro take 2 // the second intro take
    Beach drone, sunrise | V2 | 32 s: the sunrise drone shot // the dawn aerial
    Beach drone, sunset | V2 | 27 s: the sunset drone shot // the dusk aerial
    Taco stand interview | V3 | 95 s: the taco stand interview // the chat with the taco vendor
  asks:
    Length: How long is <row> // What's the runtime of <row>
    Track: Which track is <row> on // Tell me the lane that <row> sits in
  buttons:
  - label: ✂
    hint: scissors split razor icon
    saves: split=playhead
    goals: Split <row> // Slice <row> in two // Razor <row> at the playhead // Break <row> into two pieces
  - label: Stabilize
    saves: stabilized=true
    says: Clip stabilized
    goals: Stabilize <row> // <row> is super shaky, so fix that // Smooth out the camera wobble in <row> // Steady <row>
  - label: Detach audio
    saves: audio_link=detached
    goals: Detach the audio from <row> // Put the sound of <row> on its own track // Unlink picture and sound on <row> // I want to move the audio of <row> separately
  - label: Ripple delete
    saves: removed
    goals: Ripple delete <row> // Take <row> out and close the gap // Lose <row> // <row> drags, so drop it from the edit
  switches:
  - label: Mute
    key: audio_on
    inverted: yes
    on: Mute <row> // <row> is all wind noise, so silence it // Kill the sound on <row>
    off: Unmute <row> // I need to hear <row> again // Bring back the sound on <row>
  - label: Reverse
    key: reversed
    on: Reverse <row> // Play <row> backward // Give <row> a rewind effect
    off: Turn off reverse on <row> // <row> should run forward again // Stop playing <row> backward
  choices:
  - label: Speed
    key: rate
    options:
      0.5x: 0.5x // half speed
      1x: 1x // normal speed
      2x: 2x // double speed
    goals: Set the speed of <row> to <value> // Run <row> at <value> // Retime <row> to <value>
  fields:
  - label: Clip name
    key: clip_name
    values: Keeper // Cold open // Backup shot // Hero moment
    goals: Rename <row> to <value> // Call <row> <value> // Change the clip name on <row> to <value>
  forms:
  - open: Add title card
    submit: Add to timeline
    says: Title card added
    fields:
      Headline: Day three // Welcome to Baja // Thanks for watching // Two hours later
      Subline: Mile 840 // New videos Fridays // Shot on location // Still no gas station
      Seconds: 3 // 5 // 7 // 10
    choices:
      Animation: Fade // Slide // Typewriter
    goals: Add a title card that says <Headline> // Throw <Headline> on screen for <Seconds> seconds // Make a card with <Subline> underneath the headline <Headline> // Using the <Animation> animation, put in a title reading <Headline>
- way: Render queue
  visits: Open the render queue // Let me check on my exports
  list: renders
  columns: Job | Progress | Est. size
  rows:
    Episode 4 widescreen | 62% | 3.1 GB: the widescreen Episode 4 render // the landscape export of episode four
    Episode 4 vertical | 10% | 900 MB: the vertical Episode 4 render // the portrait export of episode four
    Teaser | 88% | 140 MB: the teaser render // the trailer export
    Sponsor cut | 35% | 1.4 GB: the sponsor cut // the export for the sponsor
    Bloopers | 4% | 620 MB: the bloopers job // the outtakes export
  asks:
    Progress: What's the progress on <row> // How far along is <row>
    Est. size: What's the estimated size of <row> // How big will <row> be
  buttons:
  - label: Pause
    saves: state=paused
    goals: Pause <row> // Put <row> on hold // Suspend <row> for a sec // Have <row> take a break without losing progress
  - label: Resume
    saves: state=running
    goals: Resume <row> // Pick <row> up where it left off // Unpause <row> // Let <row> keep going
  - label: Restart
    confirm: Start this render from the beginning? > Restart
    saves: state=restarted
    goals: Restart <row> // Redo <row> from the top // <row> glitched, so start it over // Run <row> again from zero
  - label: Discard
    saves: removed
    goals: Discard <row> // Yank <row> out of the queue // Never mind <row>, delete it // Scrap <row> altogether
  switches:
  - label: Notify when done
    key: notify_done
    on: Notify me when <row> is done // Ping me once <row> wraps // Give me a heads-up at the end of <row>
    off: Don't notify me when <row> is done // Let <row> finish silently // No ping needed for <row>
  choices:
  - label: Resolution
    key: res
    options:
      720p: 720p // basic HD
      1080p: 1080p // Full HD
      2160p: 2160p // 4K
    goals: Set the resolution of <row> to <value> // <row> needs to come out in <value> // Go with <value> for <row>
  fields:
  - label: Save to
    key: out_dir
    values: Desktop/finals // Archive/2025 // Uploads/ready // Shuttle drive
    goals: Save <row> to <value> // <row> should end up in <value> // Point the output of <row> at <value>
  forms:
  - open: New render
    submit: Queue it
    says: Added to the queue
    fields:
      Job name: Festival entry // Client review // Highlights // Square promo
      From second: 0 // 15 // 40 // 75
      To second: 90 // 120 // 180 // 600
    goals: Queue a render called <Job name> // Export seconds <From second> through <To second> as <Job name> // Line up <Job name> as a new render, stopping at second <To second> // Starting from second <From second>, render a job named <Job name>
