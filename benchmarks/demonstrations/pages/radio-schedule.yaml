application: radio-schedule
demonstrations:
- name: pause-garden
  steps:
  - {action: scroll, target: Show list, value: down}
  - {action: click, target: Pause, row: Garden Hour}
  goals: [Pause Garden Hour., Take Garden Hour off the air for a while, 'Could you please put the Garden Hour show on pause for me?', 'In the show list, click Pause
      on the Garden Hour row.']
  near_goals: [Pause Farm Report., Drop Garden Hour., Pause and archive Garden Hour.]
- name: publish-owls
  steps:
  - {action: scroll, target: Show list, value: end}
  - {action: click, target: Publish, row: Night Owls}
  goals: [Publish Night Owls, Make the Night Owls programme public, 'Night Owls is ready now, so I''d be grateful if you published it.', Scroll to Night Owls and
      press its Publish button.]
  near_goals: [Publish Night Shift, Pause Night Owls]
- name: drop-shipping
  steps:
  - {action: scroll, target: Show list, value: end}
  - {action: click, target: Drop, row: Shipping News}
  - {action: click, target: OK}
  goals: [Drop Shipping News., 'We''re axing Shipping News, take it off the schedule', 'Please drop the show Shipping News, as we no longer run it.', 'Click Drop
      beside Shipping News, then OK.']
  near_goals: [Drop Quiet Hours., Pause Shipping News.]
- name: publish-vinyl
  steps:
  - {action: scroll, target: Show list, value: down}
  - {action: scroll, target: Show list, value: down}
  - {action: click, target: Publish, row: Vinyl Vault}
  goals: [publish vinyl vault, Let listeners see Vinyl Vault, 'Would you mind publishing the show called Vinyl Vault?', Find Vinyl Vault in the list and click Publish.]
  near_goals: [publish poetry slot, drop vinyl vault]
- name: repeat-soul
  steps:
  - {action: scroll, target: Show list, value: end}
  - {action: check, target: Select Soul Kitchen, value: 'on'}
  - {action: check, target: Select Quiet Hours, value: 'on'}
  - {action: click, target: Mark as repeat}
  goals: [Mark Soul Kitchen and Quiet Hours as repeats., 'Soul Kitchen and Quiet Hours are reruns, flag them so', Please have both Soul Kitchen and Quiet Hours marked
      as repeat shows., 'Tick Soul Kitchen and Quiet Hours, then click Mark as repeat.']
  near_goals: [Archive Soul Kitchen and Quiet Hours., 'Mark Soul Kitchen, Night Shift and Quiet Hours as repeats.']
- name: pause-farm
  steps:
  - {action: click, target: Pause, row: Farm Report}
  goals: [Pause Farm Report., Give the Farm Report a break from broadcasting, 'I''d like Farm Report to be paused, please.', Click Pause in the Farm Report row.]
  near_goals: [Publish Farm Report., Pause Book Corner.]
- name: publish-extra
  steps:
  - {action: click, target: Publish, row: Morning Tide Extra}
  goals: [Publish Morning Tide Extra., Morning Tide Extra can go public, Kindly publish Morning Tide Extra when you have a moment., Press Publish next to Morning
      Tide Extra.]
  near_goals: [Publish Morning Tide., Drop Morning Tide Extra.]
- name: drop-book
  steps:
  - {action: click, target: Drop, row: Book Corner}
  - {action: click, target: OK}
  goals: [Drop Book Corner, Get Book Corner off our schedule for good, 'Could you drop the Book Corner show and confirm it?', Click Drop for Book Corner and answer
      OK.]
  near_goals: [Drop Dawn Chorus, Pause Book Corner]
- name: drag-regatta
  steps:
  - {action: click, target: Weekend grid}
  - {action: drag, target: Regatta Live, to: Saturday}
  goals: [Move Regatta Live to Saturday., Regatta Live should air on Saturday, Please place the Regatta Live special on Saturday in the weekend grid., Open Weekend
      grid and drag Regatta Live onto Saturday.]
  near_goals: [Move Regatta Recap to Saturday., Move Regatta Live to Sunday.]
- name: drag-organ
  steps:
  - {action: click, target: Weekend grid}
  - {action: drag, target: Organ Recital, to: Sunday}
  goals: [Organ Recital to Sunday, Give the organ recital a Sunday slot, 'Would you schedule our weekend special Organ Recital for Sunday?', 'Click Weekend grid,
      then drop the Organ Recital card on Sunday.']
  near_goals: [Organ Recital to Saturday, Quiz Marathon to Sunday]
- name: jingle
  steps:
  - {action: click, target: Audio}
  - {action: click, target: Choose jingle}
  - {action: upload, target: Choose jingle, value: spring-ident.mp3}
  - {action: click, target: Send to studio}
  goals: [Send spring-ident.mp3 to the studio as the jingle., 'Our new jingle is spring-ident.mp3, get it over to the studio', Please upload spring-ident.mp3 as the
      station jingle and send it in., 'Open Audio, click Choose jingle, pick spring-ident.mp3 and click Send to studio.']
  near_goals: [Send spring-ident.mp3 to the studio as the news bed., Send pulse-loop.wav to the studio as the jingle.]
- name: bed
  steps:
  - {action: click, target: Audio}
  - {action: click, target: Choose news bed}
  - {action: upload, target: Choose news bed, value: pulse-loop.wav}
  - {action: click, target: Send to studio}
  goals: [Upload news bed pulse-loop.wav, Give the studio pulse-loop.wav as the music under the news, 'Could you send the studio pulse-loop.wav as our news bed?',
    'Under Audio, use Choose news bed to pick pulse-loop.wav, then Send to studio.']
  near_goals: [Upload jingle pulse-loop.wav, Upload news bed spring-ident.mp3]
- name: details-dawn
  steps:
  - {action: click, target: Details, row: Dawn Chorus}
  goals: [Show details of Dawn Chorus., Let me see more about Dawn Chorus, Please bring up the details for the Dawn Chorus show., Click Details in the Dawn Chorus
      row.]
  near_goals: [Show details of Farm Report., Publish Dawn Chorus.]
- name: details-folk
  steps:
  - {action: scroll, target: Show list, value: down}
  - {action: click, target: Details, row: Folk Roots}
  goals: [Open Folk Roots, Pull up the info on Folk Roots, 'I would like to look at the details of Folk Roots, please.', Find Folk Roots and click Details.]
  near_goals: [Open Jazz Cellar, Pause Folk Roots]
- name: details-shift
  steps:
  - {action: scroll, target: Show list, value: end}
  - {action: click, target: Details, row: Night Shift}
  goals: [View Night Shift details, Bring up what we have on Night Shift, 'Can you display the record of the show Night Shift for me?', Go to the end of the list
      and click Details for Night Shift.]
  near_goals: [View Night Owls details, Drop Night Shift]
- name: two-publish-pause
  steps:
  - {action: click, target: Publish, row: Dawn Chorus}
  - {action: click, target: Pause, row: Book Corner}
  goals: [Publish Dawn Chorus and pause Book Corner., 'Make Dawn Chorus public, and rest Book Corner for now', 'Please publish Dawn Chorus, and after that put Book
      Corner on pause.', 'Click Publish on Dawn Chorus, then Pause on Book Corner.']
  near_goals: [Pause Dawn Chorus and pause Book Corner., Publish Dawn Chorus and drop Book Corner.]
- name: two-pauses
  steps:
  - {action: click, target: Pause, row: Lunch Requests}
  - {action: click, target: Pause, row: Dawn Chorus}
  goals: [Pause Lunch Requests and Dawn Chorus., Lunch Requests and Dawn Chorus both go off air for a bit, 'Could you pause two shows, Lunch Requests and Dawn Chorus?',
    Click Pause for Lunch Requests and then for Dawn Chorus.]
  near_goals: [Pause Lunch Requests and Farm Report., 'Pause Lunch Requests, Dawn Chorus and Book Corner.']
- name: two-drags
  steps:
  - {action: click, target: Weekend grid}
  - {action: drag, target: Quiz Marathon, to: Saturday}
  - {action: drag, target: Regatta Recap, to: Sunday}
  goals: ['Quiz Marathon on Saturday, Regatta Recap on Sunday.', Air the quiz marathon Saturday and the regatta recap Sunday, Please move Quiz Marathon to Saturday
      and also Regatta Recap to Sunday., 'In Weekend grid drag Quiz Marathon to Saturday, then Regatta Recap to Sunday.']
  near_goals: ['Quiz Marathon on Saturday, Regatta Live on Sunday.', 'Quiz Marathon on Sunday, Regatta Recap on Sunday.']
- name: promo
  steps:
  - {action: click, target: Book a promo}
  - {action: type, target: Promo title, value: Lifeboat Appeal}
  - {action: select, target: Daypart, value: Drive}
  - {action: click, target: Book}
  goals: [Book promo "Lifeboat Appeal" for Drive., Get a trailer called Lifeboat Appeal into drive time, Please book a promo titled Lifeboat Appeal in the Drive daypart.,
    'Click Book a promo, type Lifeboat Appeal as the title, choose Drive and click Book.']
  near_goals: [Book promo "Lifeboat Appeal" for Breakfast., Book promo "Winter Fair" for Drive.]
- name: alarm
  steps:
  - {action: click, target: Playout}
  - {action: check, target: Silence alarm, value: 'on'}
  - {action: click, target: Save playout}
  goals: [Turn on the silence alarm., I want to be warned when the station goes silent, Please enable Silence alarm in the playout settings and save., 'Open Playout,
      switch on Silence alarm, click Save playout.']
  near_goals: [Turn on the hourly time signal., Turn on the silence alarm and turn off crossfade.]
- name: crossfade
  steps:
  - {action: click, target: Playout}
  - {action: check, target: Crossfade tracks, value: 'off'}
  - {action: click, target: Save playout}
  goals: [Disable crossfade, Stop songs blending into each other, 'Would you switch off the crossfading of tracks, please?', 'Go to Playout, untick Crossfade tracks
      and press Save playout.']
  near_goals: [Enable crossfade, Disable the silence alarm]
- name: archive
  steps:
  - {action: check, target: Select Farm Report, value: 'on'}
  - {action: check, target: Select Lunch Requests, value: 'on'}
  - {action: click, target: Archive selected}
  goals: [Archive Farm Report and Lunch Requests., Put Farm Report and Lunch Requests away in the archive, 'Please archive these two shows: Farm Report, Lunch Requests.',
    Tick Farm Report and Lunch Requests and click Archive selected.]
  near_goals: [Archive Farm Report and Book Corner., Mark Farm Report and Lunch Requests as repeats.]
