# Model-labelled. README.md names the application.
application: discord
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Mute}
  goals:
  - Mute my microphone.
  - Turn my mic off
  - Dog's barking, mute me
  - Put me on mute.
  - The dog is barking, so turn off my mic.
  - Mute me so that nobody can hear me.
  near_goals:
  - Deafen me.
  - Mute the Dev Hub server
  - Take me off mute.
  - The dog is barking, so turn off my camera.
  - Deafen me so that I can hear nobody.
- name: '2'
  steps:
  - {action: click, target: Deafen}
  goals:
  - Deafen myself.
  - I don't want to hear any voice audio
  - hit Deafen
  near_goals:
  - Only mute my microphone.
  - Undeafen me
- name: '3'
  steps:
  - {action: click, target: Set status}
  - {action: click, target: Do Not Disturb}
  goals:
  - Set my status to Do Not Disturb.
  - Show me as not to be disturbed
  - go DND
  - Change my status to Do Not Disturb.
  - I need to focus, so show me as DND.
  - Turn on Do Not Disturb for my account.
  near_goals:
  - Set my status to Idle.
  - Make me invisible
  - Change my status to Idle.
  - I need to focus, so show me as DND and mute my mic.
  - Turn off Do Not Disturb for my account.
- name: '4'
  steps:
  - {action: click, target: 'Sarah_Mod ☕ Coffee break #1'}
  - {action: click, target: Block}
  goals:
  - Block Sarah_Mod.
  - I don't want Sarah to be able to contact me, block her
  - Open the DM with Sarah_Mod and click Block.
  - Block the user Sarah_Mod.
  - I do not want to hear from Sarah anymore; add them to my blocked list.
  - Open my DM with Sarah_Mod and block that account.
  near_goals:
  - Close the DM with Sarah_Mod.
  - Block CodeNinja
  - Unblock the user Sarah_Mod.
  - I do not want to hear from CodeNinja anymore; add them to my blocked list.
  - Open my DM with Sarah_Mod and report that account.
- name: '6'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Appearance}
  - {action: click, target: Light}
  goals:
  - Change the theme to Light.
  - Give me light mode
  - Too dark in here, use the light look
  - In Appearance, pick the Light theme.
  - The sun is on my screen, so turn on light mode.
  - Give the app a light color scheme.
  near_goals:
  - Change the theme to Onyx.
  - Give me dark mode
  - In Appearance, pick the Dark theme.
  - The sun is on my screen, so turn off light mode.
  - Give the app a light color scheme and compact messages.
- name: '7'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Notifications}
  - {action: click, target: green rounded full transition colors relative shrink xiscord, row: Enable Message Notification Sound}
  goals:
  - Turn off the message notification sound.
  - Stop the ping noise when messages arrive
  - In Notifications, disable the sound for messages
  - Disable Message Notification Sound in my settings.
  - Stop playing a sound when I receive a message.
  - The pings distract me, so switch off the sound for new messages.
  near_goals:
  - Turn off desktop notifications.
  - Play a sound when messages arrive
  - Enable Message Notification Sound in my settings.
  - Stop playing a sound when I receive a call.
  - The pings distract me, so switch off the desktop pop-ups for new messages.
- name: '8'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Accessibility}
  - {action: click, target: rounded full transition colors relative shrink xiscord muted, row: Reduced Motion}
  goals:
  - Enable Reduced Motion.
  - Cut down the movement in the interface
  - 'accessibility: reduced motion on'
  - Switch on Reduced Motion under Accessibility.
  - Animations make me dizzy, so cut down the motion in the interface.
  - Activate the setting that reduces UI movement.
  near_goals:
  - Enable High Contrast Mode.
  - Turn reduced motion off
  - Switch off Reduced Motion under Accessibility.
  - Animations make me dizzy, so cut down the saturation in the interface.
  - Activate the setting that reduces UI movement, and the light theme too.
- name: '9'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Voice & Video}
  - {action: click, target: green rounded full transition colors relative shrink xiscord, row: Noise Suppression}
  goals:
  - Turn off Noise Suppression.
  - Stop filtering background noise from my mic
  - I'm playing guitar on calls, so disable noise suppression
  - In Voice & Video, disable Noise Suppression.
  - Stop filtering background noise from my microphone.
  - I am going to play guitar, so switch the noise filter off.
  near_goals:
  - Turn off Echo Cancellation.
  - Filter background noise from my mic
  - In Voice & Video, disable Echo Cancellation.
  - Start filtering background noise from my microphone.
  - I am going to play guitar, so switch the noise filter off and unmute me.
- name: '10'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: general}
  - {action: click, target: ❤️ 2}
  goals:
  - 'React with ❤️ to PixelArtist''s message in Gaming Community''s #general.'
  - Heart the pixel castle post in the gaming server's general channel
  - Add my ❤️ to the new pixel art in Gaming Community general
  - 'In Gaming Community''s #general, add a ❤️ reaction to the message about the new pixel art piece.'
  - Leave a heart on the post with pixel_castle.png.
  - React with a heart to "Just finished this new pixel art piece!" in general.
  near_goals:
  - 'React with 🎨 to PixelArtist''s message in #general.'
  - Pin the pixel castle post
  - 'In Gaming Community''s #general, add a 👍 reaction to the message about the new pixel art piece.'
  - Take my heart off the post with pixel_castle.png.
  - React with a heart to "Yeah the DLC is insane!" in general.
- name: '11'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Notification Settings}
  - {action: click, target: Only @mentions}
  - {action: click, target: Save}
  goals:
  - Set Gaming Community's notifications to Only @mentions.
  - The gaming server should only alert me when I'm tagged
  - mentions only for Gaming Community
  - In the notification settings of Gaming Community, choose Only @mentions.
  - Gaming Community is too noisy; alert me there only when I am mentioned.
  - Limit the gaming server's alerts to mentions.
  near_goals:
  - Set Gaming Community's notifications to Nothing.
  - mentions only for Dev Hub
  - In the notification settings of Gaming Community, choose All Messages.
  - Dev Hub is too noisy; alert me there only when I am mentioned.
  - Limit the gaming server's alerts to mentions and leave the server.
- name: '12'
  steps:
  - {action: click, target: Dev Hub}
  - {action: click, target: Pair Programming}
  goals:
  - Join the Pair Programming voice channel in Dev Hub.
  - Hop into Dev Hub's voice chat
  - connect me to Pair Programming
  - Go to Dev Hub and join Pair Programming.
  - Connect me to the Pair Programming voice room on the Dev Hub server.
  - My teammate is waiting, so hop into Dev Hub's pair programming call.
  near_goals:
  - Join General Voice in Gaming Community.
  - Delete the Pair Programming channel
  - Go to Dev Hub and leave Pair Programming.
  - Connect me to the Standup voice room on the Dev Hub server.
  - My teammate is waiting, so hop into Dev Hub's pair programming call and share my screen.
- name: '13'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Appearance}
  - {action: click, target: Compact— Fit more messages on screen}
  goals:
  - Set Message Display to Compact.
  - Fit more messages on my screen with the denser layout
  - compact chat mode please
  - Under Appearance, choose the Compact message display.
  - Use the layout that fits more messages on screen.
  - Switch my chat to compact mode.
  near_goals:
  - Set Message Display to Cozy.
  - Make the chat font smaller
  - Under Appearance, choose the Cozy message display.
  - Use the layout that fits fewer messages on screen.
  - Switch my chat to light mode.
- name: '14'
  steps:
  - {action: click, target: 'Sarah_Mod ☕ Coffee break #1'}
  - {action: type, target: Message @Sarah_Mod, value: 'Can you cover moderation tonight?'}
  - {action: press, target: Message @Sarah_Mod, value: Enter}
  goals:
  - Send Sarah_Mod the direct message "Can you cover moderation tonight?"
  - 'Ask Sarah privately: Can you cover moderation tonight?'
  - DM Sarah 'Can you cover moderation tonight?'
  - 'Message Sarah_Mod: Can you cover moderation tonight?'
  - I will be away, so DM Sarah 'Can you cover moderation tonight?'
  - Ask Sarah_Mod "Can you cover moderation tonight?" in a private chat.
  near_goals:
  - DM CodeNinja "Can you cover moderation tonight?"
  - 'Post Can you cover moderation tonight? in #general'
  - 'Message Sarah_Mod: Can you cover moderation tomorrow?'
  - I will be away, so DM CodeNinja 'Can you cover moderation tonight?'
  - 'Ask Sarah_Mod "Can you cover moderation tonight?" in #general.'
- name: '15'
  steps:
  - {action: click, target: Dev Hub}
  - {action: click, target: code-review}
  - {action: type, target: Message, value: PR 218 is ready for a look}
  - {action: press, target: Message, value: Enter}
  goals:
  - 'Post "PR 218 is ready for a look" in Dev Hub''s #code-review.'
  - Tell the code review channel PR 218 is ready for a look
  - 'Dev Hub, code-review, send: PR 218 is ready for a look'
  - 'Send the message "PR 218 is ready for a look" to #code-review in Dev Hub.'
  - 'Tell Dev Hub''s code review channel: PR 218 is ready for a look'
  - On the Dev Hub server, write 'PR 218 is ready for a look' in code-review.
  near_goals:
  - 'Post "PR 218 is ready for a look" in Dev Hub''s #resources.'
  - Tell the code review channel PR 281 is ready for a look
  - 'Send the message "PR 281 is ready for a look" to #code-review in Dev Hub.'
  - 'Tell Dev Hub''s general channel: PR 218 is ready for a look'
  - On the Dev Hub server, write 'PR 218 is ready for a look' in code-review and pin it.
- name: '16'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: general}
  - {action: hover, target: 'GameMaster42 12/29/2026 1:17 AM Yeah the DLC is insaneinsane! That'}
  - {action: click, target: Reply}
  - {action: type, target: Message, value: Took me 45 tries}
  - {action: press, target: Message, value: Enter}
  goals:
  - 'Reply "Took me 45 tries" to GameMaster42''s message in Gaming Community''s #general.'
  - Answer the post about the DLC's final boss in the gaming server with Took me 45 tries
  - 'In Gaming Community general, reply to GameMaster42: Took me 45 tries'
  - 'In Gaming Community''s #general, reply to the message about the final boss with "Took me 45 tries".'
  - Answer GameMaster42's DLC post with 'Took me 45 tries'.
  - 'Respond to GameMaster42 in the general channel, saying: Took me 45 tries'
  near_goals:
  - DM GameMaster42 "Took me 45 tries".
  - 'Reply Took me 45 tries to CodeNinja''s message in #general'
  - 'In Gaming Community''s #general, reply to the message about the pixel art with "Took me 45 tries".'
  - Answer GameMaster42's DLC post with 'Took me 54 tries'.
  - 'Respond to GameMaster42 in a direct message, saying: Took me 45 tries'
- name: '17'
  steps:
  - {action: click, target: Add a Server}
  - {action: click, target: 🎮 Create My Own →}
  - {action: type, target: Server Name, value: Book Club}
  - {action: click, target: Create}
  goals:
  - Create a server named "Book Club".
  - Start my own server, Book Club
  - My reading group needs a server. Call it Book Club
  - Add a server of my own with the name Book Club.
  - My friends need a place to chat, so start a new server called 'Book Club'.
  - Set up a "Book Club" server.
  near_goals:
  - Join the server "Book Club".
  - Create a channel named Book Club
  - Add a channel of my own with the name Book Club.
  - My friends need a place to chat, so start a new server called 'Film Club'.
  - Join a "Book Club" server.
- name: '18'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Create Channel}
  - {action: type, target: new-channel, value: speedruns}
  - {action: click, target: Create Channel}
  goals:
  - Create a text channel "speedruns" in Gaming Community.
  - Add a speedruns chat channel to the gaming server
  - 'new channel #speedruns in Gaming Community'
  - In Gaming Community, create a channel of type text named speedruns.
  - 'Add a #speedruns text channel to the gaming server.'
  - Gaming Community needs a new text chat called 'speedruns'.
  near_goals:
  - Create a voice channel "speedruns" in Gaming Community.
  - 'Add #speedruns to Dev Hub'
  - In Gaming Community, create a channel of type voice named speedruns.
  - 'Add a #speedruns text channel to the Dev Hub server.'
  - Gaming Community needs a new private text chat called 'speedruns'.
- name: '19'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Create Channel}
  - {action: click, target: 'Voice Hang out together with voice, video, and screen share'}
  - {action: type, target: new-channel, value: raid-night}
  - {action: click, target: Create Channel}
  goals:
  - Create a voice channel named "raid-night" in Gaming Community.
  - The gaming server needs a place to talk by voice, called raid-night
  - 'Gaming Community: add voice room raid-night'
  - In Gaming Community, create the channel raid-night as a voice channel.
  - We need somewhere to talk, so add a voice room called 'raid-night' to the gaming server.
  - Set up a "raid-night" voice chat on Gaming Community.
  near_goals:
  - Create a text channel "raid-night" in Gaming Community.
  - Add a private voice channel raid-night to Gaming Community
  - In Gaming Community, create the channel raid-night as a text channel.
  - We need somewhere to talk, so add a voice room called 'game-night' to the gaming server.
  - Join a "raid-night" voice chat on Gaming Community.
- name: '20'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Edit, row: Display Name}
  - {action: type, target: Display Name, value: Alex R}
  - {action: click, target: Save}
  goals:
  - Change my display name to "Alex R".
  - I want to show up as Alex R
  - In My Account, edit Display Name to Alex R and save.
  near_goals:
  - Change my About Me to "Alex R".
  - I want to show up as Alex Dev
- name: '21'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Profiles}
  - {action: click, target: Edit}
  - {action: type, target: About Me, value: 'Rust by day, roguelikes by night'}
  - {action: click, target: Save}
  goals:
  - Set my About Me to "Rust by day, roguelikes by night".
  - 'New bio: Rust by day, roguelikes by night'
  - Replace my profile blurb with 'Rust by day, roguelikes by night'
  - Edit About Me so that it reads 'Rust by day, roguelikes by night'.
  - Update my bio to "Rust by day, roguelikes by night".
  - 'My profile description is out of date; replace it with: Rust by day, roguelikes by night'
  near_goals:
  - Set my custom status to "Rust by day, roguelikes by night".
  - Make the server description Rust by day, roguelikes by night
  - Edit About Me so that it reads 'Roguelikes by day, Rust by night'.
  - Update my custom status to "Rust by day, roguelikes by night".
  - 'My profile description is out of date; replace it with: Go by day, roguelikes by night'
- name: '22'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Server Settings}
  - {action: type, target: Server Name, value: Pixel Guild}
  - {action: click, target: Save Changes}
  goals:
  - Rename the Gaming Community server to "Pixel Guild".
  - Our gaming server is called Pixel Guild from now on
  - In Gaming Community's settings change the name to Pixel Guild
  - Change the server name of Gaming Community to Pixel Guild.
  - We voted on a new name, so call the gaming server 'Pixel Guild'.
  - Gaming Community should be known as "Pixel Guild" from now on.
  near_goals:
  - Create a server named Pixel Guild.
  - Rename Dev Hub to "Pixel Guild"
  - Change the server name of Dev Hub to Pixel Guild.
  - We voted on a new name, so call the gaming server 'Pixel Club'.
  - 'Gaming Community''s #general should be known as "Pixel Guild" from now on.'
- name: '23'
  steps:
  - {action: click, target: Add Friend}
  - {action: type, target: You can add friends with their Xiscord username., value: NovaFox}
  - {action: click, target: Send Friend Request}
  goals:
  - Send a friend request to NovaFox.
  - Add "NovaFox" as a friend
  - Played with NovaFox yesterday, friend them
  - Add NovaFox as a friend.
  - We met in a game yesterday, so invite "NovaFox" to be my friend.
  - Please send the user 'NovaFox' a friend request.
  near_goals:
  - Block NovaFox.
  - Accept the friend request from NovaFox
  - Remove NovaFox as a friend.
  - We met in a game yesterday, so invite "NovaWolf" to be my friend.
  - Please send the user 'NovaFox' a direct message.
- name: '24'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Language}
  - {action: select, target: Xiscord Language, value: Spanish (Spain)}
  goals:
  - Change the language to Spanish (Spain).
  - I'd like the app in Spanish
  - 'language: Spanish'
  - Choose Spanish (Spain) in the Language settings.
  - I am practicing, so display the app in European Spanish.
  - Switch the interface to Spanish (Spain).
  near_goals:
  - Change the language to French.
  - Use British English
  - Choose Portuguese (Brazil) in the Language settings.
  - I am practicing, so display the app in European Spanish with the light theme.
  - Switch the interface away from Spanish (Spain).
- name: '25'
  steps:
  - {action: click, target: Mute}
  - {action: click, target: Set status}
  - {action: click, target: Invisible}
  goals:
  - Mute my mic and set my status to Invisible.
  - Turn off my microphone and make me appear offline
  - mute + go invisible
  - Set my status to Invisible and mute me.
  - Turn my microphone off and make me appear offline.
  - I am stepping away, so go invisible and silence my mic.
  near_goals:
  - Mute my mic and set my status to Idle.
  - Deafen me and make me appear offline
  - Set my status to Idle and mute me.
  - Turn my microphone on and make me appear offline.
  - I am stepping away, so go invisible and silence my speakers.
- name: '26'
  steps:
  - {action: click, target: User Settings}
  - {action: click, target: Chat}
  - {action: click, target: green rounded full transition colors relative shrink xiscord, row: Show Embeds & Preview Links}
  - {action: click, target: green rounded full transition colors relative shrink xiscord, row: Play Animated Emoji}
  goals:
  - In Chat settings turn off Show Embeds & Preview Links and Play Animated Emoji.
  - No more link embeds or moving emoji in chat
  - disable embeds and emoji animation
  - Disable both Play Animated Emoji and Show Embeds & Preview Links.
  - Stop showing link previews and stop animating emoji in chat.
  - My connection is slow, so switch off moving emoji and rich embeds.
  near_goals:
  - Turn off embeds and Show Emoji Reactions.
  - Disable animated emoji but keep embeds on
  - Enable both Play Animated Emoji and Show Embeds & Preview Links.
  - Stop showing link previews and stop animating stickers in chat.
  - My connection is slow, so switch off moving emoji, reactions and rich embeds.
- name: '28'
  steps:
  - {action: click, target: Set status}
  - {action: click, target: Idle}
  - {action: click, target: 'CodeNinja 🔴 In a meeting #1'}
  - {action: type, target: Message, value: Back in 20 minutes}
  - {action: press, target: Message, value: Enter}
  goals:
  - Set my status to Idle and message CodeNinja "Back in 20 minutes".
  - 'Mark me away, then DM CodeNinja: Back in 20 minutes'
  - go idle and tell CodeNinja 'Back in 20 minutes'
  - Send CodeNinja the message "Back in 20 minutes" and change my status to Idle.
  - 'I am off to lunch: mark me as idle and DM CodeNinja ''Back in 20 minutes''.'
  - 'Go idle, then tell CodeNinja: Back in 20 minutes'
  near_goals:
  - Set my status to Idle and message Sarah_Mod "Back in 20 minutes".
  - Go DND and tell CodeNinja Back in 20 minutes
  - Send CodeNinja the message "Back in 30 minutes" and change my status to Idle.
  - 'I am off to lunch: mark me as idle and DM Sarah_Mod ''Back in 20 minutes''.'
  - 'Go invisible, then tell CodeNinja: Back in 20 minutes'
- name: '30'
  kind: compares
  steps:
  - {action: hover, target: CodeNinja Do Not Disturb}
  - {action: click, target: More}
  - {action: click, target: Block}
  goals:
  - Block the friend whose status is Do Not Disturb.
  - Whichever friend is on DND, block them
  - block my only friend who is set to do not disturb
  near_goals:
  - Block the friend who is Idle.
  - Message the friend who is on DND
- name: '31'
  kind: visit
  steps:
  - {action: click, target: Blocked}
  goals:
  - Open the Blocked tab.
  - Show me the people I've blocked
  - my block list
  - Go to the Blocked tab of my friends list.
  - Show me the people I have blocked.
  - I want to see my block list.
  near_goals:
  - Show pending friend requests.
  - Unblock everyone
  - Go to the Pending tab of my friends list.
  - Unblock the people I have blocked.
  - I want to see my block list and add NovaFox to it.
- name: '32'
  kind: visit
  steps:
  - {action: click, target: '2'}
  - {action: click, target: general}
  - {action: click, target: lucide pin cursor pointer hover text xiscord lightest}
  goals:
  - 'Show the pinned messages in Gaming Community''s #general.'
  - Bring up the pins of the gaming server's general chat
  - Gaming Community > general > pinned
  - Open Pinned Messages in the general channel of Gaming Community.
  - 'Let me see the pins in #general on the gaming server.'
  - View everything that is pinned in Gaming Community's general chat.
  near_goals:
  - 'Pin the last message in Gaming Community''s #general.'
  - Show the pins in Dev Hub's general
  - Open Pinned Messages in the general channel of Dev Hub.
  - 'Let me see the threads in #general on the gaming server.'
  - Unpin everything that is pinned in Gaming Community's general chat.
- name: '33'
  kind: visit
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Server Settings}
  - {action: click, target: Audit Log}
  goals:
  - Open the Audit Log of Gaming Community.
  - Show the history of admin actions on the gaming server
  - gaming community audit log
  - In Gaming Community's server settings, go to the Audit Log.
  - Show me the record of moderation actions on the gaming server.
  - I need to view the audit trail for Gaming Community.
  near_goals:
  - Open the Bans list of Gaming Community.
  - Dev Hub audit log
  - In Gaming Community's server settings, go to the Bans.
  - Show me the record of moderation actions on the Dev Hub server.
  - I need to export the audit trail for Gaming Community.
- name: '34'
  kind: question
  steps:
  - {action: click, target: '2'}
  - {action: click, target: 'Gaming Community #2'}
  - {action: click, target: Server Settings}
  goals:
  - How many boosts does Gaming Community have?
  - What's the gaming server's boost count
  answer: '7'
- name: '35'
  kind: question
  steps:
  - {action: click, target: User Settings}
  goals:
  - Which email address is on my account?
  - What email did I register with?
  answer: alex.dev@example.com
- name: '36'
  steps:
  - {action: click, target: '2'}
  - {action: click, target: general}
  - {action: hover, target: 'GameMaster42 12/29/2026 1:18 AM Yeah the DLC is insaneinsane! That'}
  - {action: click, target: More}
  - {action: click, target: Pin Message}
  goals:
  - 'Pin GameMaster42''s message in Gaming Community''s #general.'
  - Add the post about the DLC's final boss to the gaming server's pins
  - In Gaming Community general, pin what GameMaster42 said about the DLC
  - 'In Gaming Community''s #general, pin the message about the DLC''s final boss.'
  - Add GameMaster42's post in general to the channel's pins.
  - GameMaster42's "30 attempts" comment is a classic, so pin it.
  near_goals:
  - 'Delete GameMaster42''s message in #general.'
  - 'Pin CodeNinja''s project update in #general'
  - 'In Gaming Community''s #general, unpin the message about the DLC''s final boss.'
  - Add PixelArtist's post in general to the channel's pins.
  - GameMaster42's "30 attempts" comment is a classic, so forward it.
