# Model-labelled. README.md names the application.
application: figma-slides
demonstrations:
- name: task_e1
  steps:
  - {action: right_click, target: Competitive Landscape}
  - {action: click, target: Skip slide}
  goals:
  - Leave Competitive Landscape out when presenting, but keep it in the deck
  - Set slide 12, Competitive Landscape, to be skipped.
  - We are short on time, so leave Competitive Landscape out of the slideshow without deleting it.
  - Hide the competitive landscape slide during playback.
  near_goals:
  - Delete the Competitive Landscape slide.
  - Set slide 12, Competitive Landscape, to be deleted.
  - We are short on time, so leave Customer Feedback out of the slideshow without deleting it.
  - Unhide the competitive landscape slide during playback.
- name: task_e2
  steps:
  - {action: type, target: Rename deck, value: Q4 2025 Strategy Update}
  goals:
  - This deck should be called Q4 2025 Strategy Update
  - Rename the deck Q4 2025 Strategy Update.
  - This presentation should be called "Q4 2025 Strategy Update" from now on.
  - Use 'Q4 2025 Strategy Update' as the name of the file.
  near_goals:
  - Rename the first slide to 'Q4 2025 Strategy Update'.
  - Rename the deck Q3 2025 Strategy Update.
  - This slide should be called "Q4 2025 Strategy Update" from now on.
  - Use 'Q4 2025 Strategy Update' as the name of the file and share it with Tom.
- name: task_e4
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: TN}
  goals:
  - Tom shouldn't have access to this deck any more
  - Remove the collaborator Tom Nguyen in the Share dialog.
  - Tom has left the project, so revoke his access to the deck.
  - Stop sharing this presentation with tom.n@designcraft.io.
  near_goals:
  - Make Tom Nguyen an editor.
  - Add the collaborator Tom Nguyen in the Share dialog.
  - James has left the project, so revoke his access to the deck.
  - Stop sharing this presentation with tom.n@designcraft.io and elena.k@designcraft.io.
- name: task_e11
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: 🔓}
  goals:
  - Stop the opening slide's headline from being moved or edited
  - Turn on the lock for the Title object on Q4 2025 Product Strategy.
  - I keep dragging the title on the product strategy slide by accident; lock it.
  - Freeze the "Q4 2025 Product Strategy" heading in place.
  near_goals:
  - Hide the main title on the first slide.
  - Turn off the lock for the Title object on Q4 2025 Product Strategy.
  - I keep dragging the subtitle on the product strategy slide by accident; lock it.
  - Center the "Q4 2025 Product Strategy" heading in place.
- name: task_e12
  steps:
  - {action: right_click, target: -- Sprint Timeline 👁—}
  - {action: click, target: Unskip slide}
  goals:
  - Bring Sprint Timeline back into the show
  - Find Sprint Timeline and unskip that slide.
  - Include the sprint timeline in the slideshow again.
  - The Sprint Timeline slide should be shown when I present.
  near_goals:
  - Duplicate the Sprint Timeline slide.
  - Find Sprint Timeline and duplicate that slide.
  - Include the Q4 roadmap in the slideshow again.
  - The Sprint Timeline slide should be hidden when I present.
- name: task_e13
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: Monokai ▾}
  - {action: click, target: Dracula}
  goals:
  - Use Dracula colours for the SDK snippet
  - On API Reference, set the code theme to Dracula.
  - Replace Monokai with Dracula in the code snippet.
  - Give the code block on slide 8 the Dracula color scheme.
  near_goals:
  - Give the code sample the Solarized theme.
  - On API Reference, set the code theme to GitHub.
  - Replace Dracula with Monokai in the code snippet.
  - Give the code block on slide 9 the Dracula color scheme.
- name: task_e14
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: Role}
  - {action: click, target: Can edit}
  goals:
  - People who have the link should be able to edit
  - Set the share link's role to Can edit.
  - Allow people who open the shared link to make changes to the deck.
  - Upgrade the link from view-only to editing rights.
  near_goals:
  - Make the share link view-only.
  - Set Tom Nguyen's role to Can edit.
  - Forbid people who open the shared link to make changes to the deck.
  - Upgrade the link from view-only to commenting rights.
- name: task_e15
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: JO}
  - {action: click, target: Can edit, row: James}
  goals:
  - Give James edit rights on the deck
  - Switch James O'Brien from Can view to Can edit.
  - James needs to fix some slides, so give him editing rights.
  - Promote O'Brien to editor of this deck.
  near_goals:
  - Give Tom edit rights on the deck
  - Switch James O'Brien from Can edit to Can view.
  - Tom needs to fix some slides, so give him editing rights.
  - Promote O'Brien to owner of this deck.
- name: task_e16
  steps:
  - {action: click, target: Assets}
  - {action: click, target: Add your own}
  - {action: click, target: Remove, row: Brand Assets 2025}
  goals:
  - We no longer use Brand Assets 2025, take it out of the libraries
  - In Assets, remove the library called Brand Assets 2025.
  - We no longer use Brand Assets 2025, so take it out of the deck's libraries.
  - Detach the library with the logos, icons and brand color palette.
  near_goals:
  - Remove the Presentation Icons Pack library.
  - In Assets, update the library called Brand Assets 2025.
  - We no longer use Brand Assets 2024, so take it out of the deck's libraries.
  - Attach the library with the logos, icons and brand color palette.
- name: task_e18
  steps:
  - {action: click, target: ◆}
  - {action: click, target: '16:9 (Widescreen) ▾'}
  - {action: click, target: '4:3'}
  - {action: click, target: Save}
  goals:
  - Switch the deck from widescreen to 4:3
  - Choose 4:3 (Standard) as the deck's aspect ratio.
  - Convert the slides from widescreen to the standard format.
  - The projector is an old one, so make the slides 4:3.
  near_goals:
  - Set the presentation aspect ratio to 16:10.
  - Choose 16:10 as the deck's aspect ratio.
  - Convert the slides from standard to the widescreen format.
  - The projector is an old one, so make the slides 4:3 and turn off transitions.
- name: task_m1
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can edit ▾, row: AT}
  - {action: click, target: Can view, row: Aiko}
  - {action: click, target: ×, row: EK}
  goals:
  - Aiko should only be able to view, and Elena should lose access altogether
  - Set Aiko Tanaka to Can view and remove the collaborator Elena Kowalski.
  - Revoke Elena's access, and make Aiko read-only.
  - Downgrade Tanaka to a viewer and stop sharing the deck with Kowalski.
  near_goals:
  - Change Elena Kowalski's role to Viewer and remove Aiko Tanaka from the collaborators.
  - Set Elena Kowalski to Can view and remove the collaborator Aiko Tanaka.
  - Revoke David's access, and make Aiko read-only.
  - Downgrade Tanaka to a viewer and start sharing the deck with Kowalski.
- name: task_m5
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: JavaScript ▾}
  - {action: click, target: Python}
  - {action: click, target: Monokai ▾}
  - {action: click, target: GitHub}
  goals:
  - On API Reference, mark the snippet as Python with GitHub styling
  - On API Reference, set the code's language to Python and its theme to GitHub.
  - Give the snippet on slide 8 GitHub colors and Python syntax.
  - The code block should be marked as Python and use the GitHub look.
  near_goals:
  - Change the code example's language to Python and switch the theme to Dracula.
  - On API Reference, set the code's language to TypeScript and its theme to GitHub.
  - Give the snippet on slide 8 GitHub colors, a larger font and Python syntax.
  - The code block should be marked as Python and use the Dracula look.
- name: task_m8
  kind: every
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: JO}
  - {action: click, target: ×, row: TN}
  goals:
  - Kick out everyone with view-only access
  near_goals:
  - Remove all collaborators who can edit.
- name: task_m13
  steps:
  - {action: click, target: Team Survey Results}
  - {action: click, target: AI features 15 (33%)}
  - {action: click, target: '5'}
  goals:
  - On the survey slide pick AI features and rate my confidence 5
  - On Team Survey Results, vote for AI features and rate the Q4 timeline confidence 5.
  - Answer 5 for how confident I am in the timeline, and pick AI features as the Q4 priority.
  - Cast my vote for AI features on slide 9, then give a 5 on the confidence scale.
  near_goals:
  - Vote for 'Mobile app' in the poll and submit a confidence rating of 5.
  - On Team Survey Results, vote for AI features and rate the Q4 timeline confidence 4.
  - Answer 5 for how confident I am in the timeline, and pick Performance improvements as the Q4 priority.
  - Withdraw my vote for AI features on slide 9, then give a 5 on the confidence scale.
- name: task_m17
  steps:
  - {action: click, target: Share}
  - {action: click, target: Anyone in team ▾}
  - {action: click, target: Anyone with link}
  - {action: click, target: Can view ▾, row: Role}
  - {action: click, target: Can edit}
  goals:
  - Let anybody with the link edit this presentation
  - In Share, choose Anyone with link and set the link role to Can edit.
  - Let everybody who has the link make changes to the deck, even outside the team.
  - Give the share link editing rights and open it up to anyone.
  near_goals:
  - Let anyone in the organization edit through the link.
  - In Share, choose Anyone with link and set the link role to Can view.
  - Let everybody who has the link make changes to the deck, but only inside the team.
  - Give Tom Nguyen editing rights and open the share link up to anyone.
- name: task_h2
  kind: every
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: JO}
  - {action: click, target: ×, row: PS}
  - {action: click, target: ×, row: EK}
  goals:
  - Revoke access for the collaborators who aren't online
  near_goals:
  - Remove everyone who's currently online from the collaborators.
- name: task_3
  steps:
  - {action: right_click, target: Competitive Landscape}
  - {action: click, target: Skip slide}
  goals:
  - Don't show the competitor slide during the presentation
  - Turn on skipping for the Competitive Landscape slide.
  - Have the slideshow pass over slide 12.
  - Competitive Landscape is not ready yet, so flag it as skipped.
  near_goals:
  - Mark the 'Key Risks & Mitigations' slide as skipped.
  - Turn off skipping for the Competitive Landscape slide.
  - Have the slideshow pass over slide 11.
  - Competitive Landscape is not ready yet, so flag it as skipped and move it to the end.
- name: task_4
  steps:
  - {action: right_click, target: -- Sprint Timeline 👁—}
  - {action: click, target: Unskip slide}
  goals:
  - Include the hidden sprint slide again
  - Clear the skipped mark on Sprint Timeline.
  - The dates are final now, so unhide the Sprint Timeline slide.
  - Stop skipping the slide named "Sprint Timeline".
  near_goals:
  - Get rid of the Sprint Timeline slide
  - Set the skipped mark on Sprint Timeline.
  - The dates are final now, so rename the Sprint Timeline slide.
  - Stop skipping the slide named "Competitive Landscape".
- name: task_5
  steps:
  - {action: right_click, target: -- Sprint Timeline 👁—}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Get rid of the sprint schedule slide for good
  near_goals:
  - Unskip the 'Sprint Timeline' slide.
- name: task_6
  steps:
  - {action: right_click, target: Q3 Highlights}
  - {action: click, target: Duplicate}
  goals:
  - Make a copy of Q3 Highlights
  - Create a duplicate of slide 3, Q3 Highlights.
  - I want to try another layout, so make a copy of the Q3 Highlights slide.
  - Clone the third slide.
  near_goals:
  - Make a copy of Growth Metrics
  - Create two duplicates of slide 3, Q3 Highlights.
  - I want to try another layout, so make a copy of the Q4 Roadmap slide.
  - Skip the third slide.
- name: task_2
  steps:
  - {action: click, target: Q4 Roadmap}
  - {action: type, target: Add presenter notes, value: Aiko will present the roadmap. Focus on timelines and deliverables.}
  goals:
  - 'Speaker notes for Q4 Roadmap should read: Aiko will present the roadmap. Focus on timelines and deliverables.'
  - Write "Aiko will present the roadmap. Focus on timelines and deliverables." in the presenter notes of Q4 Roadmap.
  - 'The speaker notes for slide 6 should read: Aiko will present the roadmap. Focus on timelines and deliverables.'
  - On the roadmap slide, set the notes to 'Aiko will present the roadmap. Focus on timelines and deliverables.'
  near_goals:
  - Comment 'Aiko will present the roadmap. Focus on timelines and deliverables.' on the Q4 Roadmap slide.
  - Write "Aiko will present the roadmap. Focus on budgets and deliverables." in the presenter notes of Q4 Roadmap.
  - 'The speaker notes for slide 7 should read: Aiko will present the roadmap. Focus on timelines and deliverables.'
  - On the roadmap slide, set the subtitle to 'Aiko will present the roadmap. Focus on timelines and deliverables.'
- name: task_12
  steps:
  - {action: click, target: Agenda}
  - {action: click, target: Animate}
  - {action: click, target: Dissolve ▾}
  - {action: click, target: Push}
  goals:
  - Have the agenda come in with a leftward push
  - Set the Agenda slide's transition style to Push, direction left.
  - Replace the Dissolve transition on slide 2 with Push.
  - The agenda should come in with a leftward push effect.
  near_goals:
  - Change the Agenda slide's transition to Push with direction right.
  - Set the Agenda slide's transition style to Push, direction right.
  - Replace the Dissolve transition on slide 4 with Push.
  - The agenda should come in with a leftward wipe effect.
- name: task_18
  steps:
  - {action: click, target: DesignCraft - Building the Future of Design Collaboration}
  - {action: click, target: Inter}
  - {action: click, target: DM Sans}
  goals:
  - Put the opening slide's subtitle in DM Sans
  - Set the subtitle's font to DM Sans on the product strategy slide.
  - Use the DM Sans typeface for the line "DesignCraft - Building the Future of Design Collaboration".
  - On Q4 2025 Product Strategy, switch the subtitle from Inter to DM Sans.
  near_goals:
  - Put the opening slide's main title in DM Sans
  - Set the title's font to DM Sans on the product strategy slide.
  - Use the Open Sans typeface for the line "DesignCraft - Building the Future of Design Collaboration".
  - On Q4 2025 Product Strategy, switch the subtitle from DM Sans to Inter.
- name: task_19
  steps:
  - {action: click, target: 'October 15, 2025'}
  - {action: type, target: Opacity, value: '50'}
  goals:
  - Fade the date on the cover to 50% opacity
  - Change the opacity of the "October 15, 2025" text to 50.
  - Make the date on the product strategy slide 50% transparent.
  - The date stands out too much; fade it to 50 percent opacity.
  near_goals:
  - Set the opacity of the date on the cover slide to 80%.
  - Change the font size of the "October 15, 2025" text to 50.
  - Make the subtitle on the product strategy slide 50% transparent.
  - The date stands out too much; fade it to 30 percent opacity.
- name: task_20
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: 🔓}
  goals:
  - Lock the cover's big heading in place
  - On Q4 2025 Product Strategy, mark the Title object as locked.
  - Protect the product strategy slide's title from being moved by locking it.
  - The heading "Q4 2025 Product Strategy" needs to be locked.
  near_goals:
  - Lock the subtitle on the cover slide.
  - On Q4 2025 Product Strategy, mark the Date object as locked.
  - Protect the product strategy slide's title and subtitle from being moved by locking them.
  - The heading "Q4 2025 Product Strategy" needs to be unlocked.
- name: task_21
  steps:
  - {action: click, target: Customer Feedback}
  - {action: click, target: '"DesignCraft has transformed how our entire product team collaborates. The'}
  - {action: click, target: Center}
  - {action: click, target: Left}
  goals:
  - Left-align the customer quote
  near_goals:
  - Right-align the quote on Customer Feedback.
- name: task_22
  steps:
  - {action: click, target: Q3 Highlights}
  - {action: click, target: 2.4M Active Users +32% YoY}
  - {action: click, target: black color swatch toggle picker}
  - {action: click, target: 'blue color preset select #3'}
  goals:
  - 'Fill the active users card on Q3 Highlights with #7B61FF'
  - 'On Q3 Highlights, set the fill of Metric Card 1 to #7B61FF.'
  - 'Paint the background of the "2.4M Active Users" card #7B61FF.'
  - 'Recolor the first metric card on slide 3 with #7B61FF.'
  near_goals:
  - 'Change the text color of Metric Card 1 on Q3 Highlights to #7B61FF.'
  - 'On Q3 Highlights, set the stroke of Metric Card 1 to #7B61FF.'
  - 'Paint the background of the "2.4M Active Users" card #FF6B6B.'
  - 'Recolor the second metric card on slide 3 with #7B61FF.'
- name: task_26
  steps:
  - {action: click, target: 'October 15, 2025'}
  - {action: click, target: Delete object}
  goals:
  - Take the date off the cover slide
  - Delete the object that reads "October 15, 2025".
  - The meeting has been postponed, so take the date off the product strategy slide.
  - Get rid of the Date text box on Q4 2025 Product Strategy.
  near_goals:
  - Lock the date on the cover slide.
  - Duplicate the object that reads "October 15, 2025".
  - The meeting has been postponed, so take the subtitle off the product strategy slide.
  - Get rid of the Date text box's animation on Q4 2025 Product Strategy.
- name: task_33
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: JavaScript ▾}
  - {action: click, target: TypeScript}
  goals:
  - The SDK snippet is TypeScript, set its language accordingly
  - Set the language of the Code Example to TypeScript.
  - Switch the snippet on slide 8 from JavaScript to TypeScript.
  - The API Reference code should be highlighted as TypeScript.
  near_goals:
  - Set the API Reference code block's language to Python.
  - Set the language of the Code Example to Python.
  - Switch the snippet on slide 8 from TypeScript to JavaScript.
  - The API Reference code should be highlighted as TypeScript in the Dracula theme.
- name: task_34
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: Monokai ▾}
  - {action: click, target: Dracula}
  goals:
  - 'API Reference code block: Dracula theme please'
  - Pick Dracula as the theme for the Code Example object.
  - I am tired of Monokai, so show the API Reference snippet in Dracula colors.
  - Apply the Dracula style to the code on the eighth slide.
  near_goals:
  - Switch the API Reference code block to the GitHub theme.
  - Pick Solarized as the theme for the Code Example object.
  - I am tired of Monokai, so show the Design System 2.0 snippet in Dracula colors.
  - Apply the Dracula style to the code on the eighth slide and lock it.
- name: task_36
  steps:
  - {action: click, target: Agenda}
  - {action: click, target: 1. Q3 Product Recap & Highlights 2. Key Metrics &}
  - {action: click, target: Animate}
  - {action: click, target: Slide Up ▾}
  - {action: click, target: Bounce}
  goals:
  - Make the list of agenda items bounce in
  - Set the animation style of the Agenda List to Bounce.
  - Have the list on the Agenda slide bounce instead of sliding up.
  - On slide 2, apply the Bounce effect to the agenda items.
  near_goals:
  - Add a Bounce animation to the Agenda slide's title.
  - Set the animation style of the Agenda List to Fade.
  - Have the title on the Agenda slide bounce instead of sliding up.
  - On slide 2, remove the Bounce effect from the agenda items.
- name: task_37
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: Animate}
  - {action: click, target: Remove animation}
  goals:
  - The cover's headline shouldn't animate
  - On Q4 2025 Product Strategy, remove the Title object's animation.
  - Stop the product strategy slide's title from fading in.
  - Turn off the animation effect on the "Q4 2025 Product Strategy" heading.
  near_goals:
  - Delete the main title from the first slide.
  - On Q4 2025 Product Strategy, remove the Title object.
  - Stop the product strategy slide's subtitle from fading in.
  - Slow down the animation effect on the "Q4 2025 Product Strategy" heading.
- name: task_44
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: TN}
  - {action: click, target: Can edit, row: Tom}
  goals:
  - Let Tom edit the deck
  - In the Share dialog, set Tom Nguyen to Can edit.
  - Let Tom make changes to this presentation.
  - Nguyen is helping with the slides now, so upgrade him to editor.
  near_goals:
  - Remove Tom Nguyen from the deck.
  - In the Share dialog, set James O'Brien to Can edit.
  - Do not let Tom make changes to this presentation.
  - Nguyen is helping with the slides now, so upgrade him to owner.
- name: task_45
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: JO}
  goals:
  - Unshare the presentation with James
  - Remove the collaborator named James O'Brien.
  - Unshare the deck with james.ob@designcraft.io.
  - O'Brien's review is finished, so take away his access.
  near_goals:
  - Unshare the presentation with Priya
  - Invite the collaborator named James O'Brien.
  - Unshare the deck with tom.n@designcraft.io.
  - O'Brien's review is finished, so take away his access and disable the link.
- name: task_46
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can edit ▾, row: DP}
  - {action: click, target: Can view, row: David}
  goals:
  - Downgrade David to view only
  - Give David Park the Can view role.
  - Limit David to read-only access on this deck.
  - Park only needs to look at the slides, so demote him to viewer.
  near_goals:
  - Downgrade Marcus to view only
  - Give David Park the Can edit role.
  - Limit Aiko to read-only access on this deck.
  - Park only needs to look at the slides, so remove him as a viewer.
- name: task_50
  steps:
  - {action: click, target: ◆}
  - {action: click, target: Edit template styles}
  - {action: click, target: ×, row: Caption}
  goals:
  - Minimal Dark doesn't need its Caption style, drop it
  - Edit the Minimal Dark template styles and remove the Caption text style.
  - Nobody uses the Caption style in Minimal Dark, so delete it.
  - Drop Caption from the text styles of the Minimal Dark template.
  near_goals:
  - Remove the 'Body' text style from Minimal Dark.
  - Edit the Minimal Dark template styles and rename the Caption text style.
  - Nobody uses the Body style in Minimal Dark, so delete it.
  - Drop Caption from the text styles of the Minimal Light template.
- name: task_52
  steps:
  - {action: click, target: Assets}
  - {action: click, target: Add your own}
  - {action: click, target: Remove, row: Brand Assets 2025}
  goals:
  - Drop the brand assets library
  - Remove Brand Assets 2025 from the list of libraries.
  - Get rid of the asset library that has 56 components.
  - We are rebranding, so disconnect the Brand Assets library from this deck.
  near_goals:
  - Update the 'Brand Assets 2025' library.
  - Add Brand Assets 2025 to the list of libraries.
  - Get rid of the asset library that has 24 components.
  - We are rebranding, so refresh the Brand Assets library in this deck.
- name: task_53
  steps:
  - {action: type, target: Rename deck, value: Q4 2025 Product Strategy & Roadmap}
  goals:
  - Call this file "Q4 2025 Product Strategy & Roadmap"
  - Rename this deck to "Q4 2025 Product Strategy & Roadmap".
  - Change the presentation's name to Q4 2025 Product Strategy & Roadmap.
  - It now covers our plans too, so call the file 'Q4 2025 Product Strategy & Roadmap'.
  near_goals:
  - Rename the deck to 'Q4 2025 Roadmap'.
  - Rename this deck to "Q4 2025 Product Strategy & Budget".
  - Change the first slide's name to Q4 2025 Product Strategy & Roadmap.
  - It now covers our plans too, so export the file as 'Q4 2025 Product Strategy & Roadmap'.
- name: task_54
  steps:
  - {action: click, target: ◆}
  - {action: click, target: '16:9 (Widescreen) ▾'}
  - {action: click, target: '4:3'}
  - {action: click, target: Save}
  goals:
  - The projector is old, so make the slides 4:3
  - In the deck settings, switch the aspect ratio from 16:9 to 4:3 and save.
  - Resize the presentation to the standard 1024 by 768 format.
  - I need the whole deck in 4:3 proportions.
  near_goals:
  - Make the deck 16:9 widescreen.
  - In the deck settings, switch the aspect ratio from 4:3 to 16:9 and save.
  - Resize the presentation to the standard 1280 by 720 format.
  - I need the cover image in 4:3 proportions.
- name: task_57
  steps:
  - {action: click, target: Q3 Highlights}
  - {action: click, target: Number only (3) ▾}
  - {action: click, target: With total}
  goals:
  - Number Q3 Highlights in the with-total style, like 3/24
  near_goals:
  - Use the padded slide number format on Q3 Highlights.
- name: task_59
  steps:
  - {action: click, target: Team Survey Results}
  - {action: click, target: Performance improvements 8 (17%)}
  goals:
  - Cast my poll vote for performance improvements
  - In the "What should we prioritize in Q4?" poll, vote for Performance improvements.
  - Add my vote to Performance improvements on slide 9.
  - The app feels slow to me, so pick the performance option in the team survey poll.
  near_goals:
  - Cast my poll vote for Developer API
  - In the "What should we prioritize in Q4?" poll, vote for AI features.
  - Remove my vote from Performance improvements on slide 9.
  - The app feels slow to me, so rename the performance option in the team survey poll.
- name: task_60
  steps:
  - {action: click, target: Team Survey Results}
  - {action: click, target: '4'}
  goals:
  - Rate my confidence in the timeline a 4
  near_goals:
  - Answer 2 on the Timeline Confidence scale.
