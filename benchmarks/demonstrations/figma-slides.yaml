# Model-labelled. README.md names the application.
application: figma-slides
demonstrations:
- name: task_e1
  steps:
  - {action: right_click, target: Competitive Landscape}
  - {action: click, target: Skip slide}
  goals:
  - Leave Competitive Landscape out when presenting, but keep it in the deck
  near_goals:
  - Delete the Competitive Landscape slide.
- name: task_e2
  steps:
  - {action: type, target: Rename deck, value: Q4 2025 Strategy Update}
  goals:
  - This deck should be called Q4 2025 Strategy Update
  near_goals:
  - Rename the first slide to 'Q4 2025 Strategy Update'.
- name: task_e4
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: TN}
  goals:
  - Tom shouldn't have access to this deck any more
  near_goals:
  - Make Tom Nguyen an editor.
- name: task_e11
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: 🔓}
  goals:
  - Stop the opening slide's headline from being moved or edited
  near_goals:
  - Hide the main title on the first slide.
- name: task_e12
  steps:
  - {action: right_click, target: -- Sprint Timeline 👁—}
  - {action: click, target: Unskip slide}
  goals:
  - Bring Sprint Timeline back into the show
  near_goals:
  - Duplicate the Sprint Timeline slide.
- name: task_e13
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: Monokai ▾}
  - {action: click, target: Dracula}
  goals:
  - Use Dracula colours for the SDK snippet
  near_goals:
  - Give the code sample the Solarized theme.
- name: task_e14
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: Role}
  - {action: click, target: Can edit}
  goals:
  - People who have the link should be able to edit
  near_goals:
  - Make the share link view-only.
- name: task_e15
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: JO}
  - {action: click, target: Can edit, row: James}
  goals:
  - Give James edit rights on the deck
  near_goals:
  - Give Tom edit rights on the deck
- name: task_e16
  steps:
  - {action: click, target: Assets}
  - {action: click, target: Add your own}
  - {action: click, target: Remove, row: Brand Assets 2025}
  goals:
  - We no longer use Brand Assets 2025, take it out of the libraries
  near_goals:
  - Remove the Presentation Icons Pack library.
- name: task_e18
  steps:
  - {action: click, target: ◆}
  - {action: click, target: '16:9 (Widescreen) ▾'}
  - {action: click, target: '4:3'}
  - {action: click, target: Save}
  goals:
  - Switch the deck from widescreen to 4:3
  near_goals:
  - Set the presentation aspect ratio to 16:10.
- name: task_m1
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can edit ▾, row: AT}
  - {action: click, target: Can view, row: Aiko}
  - {action: click, target: ×, row: EK}
  goals:
  - Aiko should only be able to view, and Elena should lose access altogether
  near_goals:
  - Change Elena Kowalski's role to Viewer and remove Aiko Tanaka from the collaborators.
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
  near_goals:
  - Change the code example's language to Python and switch the theme to Dracula.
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
  near_goals:
  - Vote for 'Mobile app' in the poll and submit a confidence rating of 5.
- name: task_m17
  steps:
  - {action: click, target: Share}
  - {action: click, target: Anyone in team ▾}
  - {action: click, target: Anyone with link}
  - {action: click, target: Can view ▾, row: Role}
  - {action: click, target: Can edit}
  goals:
  - Let anybody with the link edit this presentation
  near_goals:
  - Let anyone in the organization edit through the link.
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
  near_goals:
  - Mark the 'Key Risks & Mitigations' slide as skipped.
- name: task_4
  steps:
  - {action: right_click, target: -- Sprint Timeline 👁—}
  - {action: click, target: Unskip slide}
  goals:
  - Include the hidden sprint slide again
  near_goals:
  - Get rid of the Sprint Timeline slide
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
  near_goals:
  - Make a copy of Growth Metrics
- name: task_2
  steps:
  - {action: click, target: Q4 Roadmap}
  - {action: type, target: Add presenter notes, value: Aiko will present the roadmap. Focus on timelines and deliverables.}
  goals:
  - 'Speaker notes for Q4 Roadmap should read: Aiko will present the roadmap. Focus on timelines and deliverables.'
  near_goals:
  - Comment 'Aiko will present the roadmap. Focus on timelines and deliverables.' on the Q4 Roadmap slide.
- name: task_12
  steps:
  - {action: click, target: Agenda}
  - {action: click, target: Animate}
  - {action: click, target: Dissolve ▾}
  - {action: click, target: Push}
  goals:
  - Have the agenda come in with a leftward push
  near_goals:
  - Change the Agenda slide's transition to Push with direction right.
- name: task_18
  steps:
  - {action: click, target: DesignCraft - Building the Future of Design Collaboration}
  - {action: click, target: Inter}
  - {action: click, target: DM Sans}
  goals:
  - Put the opening slide's subtitle in DM Sans
  near_goals:
  - Put the opening slide's main title in DM Sans
- name: task_19
  steps:
  - {action: click, target: 'October 15, 2025'}
  - {action: type, target: Opacity, value: '50'}
  goals:
  - Fade the date on the cover to 50% opacity
  near_goals:
  - Set the opacity of the date on the cover slide to 80%.
- name: task_20
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: 🔓}
  goals:
  - Lock the cover's big heading in place
  near_goals:
  - Lock the subtitle on the cover slide.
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
  near_goals:
  - 'Change the text color of Metric Card 1 on Q3 Highlights to #7B61FF.'
- name: task_26
  steps:
  - {action: click, target: 'October 15, 2025'}
  - {action: click, target: Delete object}
  goals:
  - Take the date off the cover slide
  near_goals:
  - Lock the date on the cover slide.
- name: task_33
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: JavaScript ▾}
  - {action: click, target: TypeScript}
  goals:
  - The SDK snippet is TypeScript, set its language accordingly
  near_goals:
  - Set the API Reference code block's language to Python.
- name: task_34
  steps:
  - {action: click, target: API Reference}
  - {action: click, target: 'JavaScript import { DesignCraft } from ''@designcraft/sdk''; const client ='}
  - {action: click, target: Monokai ▾}
  - {action: click, target: Dracula}
  goals:
  - 'API Reference code block: Dracula theme please'
  near_goals:
  - Switch the API Reference code block to the GitHub theme.
- name: task_36
  steps:
  - {action: click, target: Agenda}
  - {action: click, target: 1. Q3 Product Recap & Highlights 2. Key Metrics &}
  - {action: click, target: Animate}
  - {action: click, target: Slide Up ▾}
  - {action: click, target: Bounce}
  goals:
  - Make the list of agenda items bounce in
  near_goals:
  - Add a Bounce animation to the Agenda slide's title.
- name: task_37
  steps:
  - {action: click, target: Q4 2025 Product Strategy}
  - {action: click, target: Animate}
  - {action: click, target: Remove animation}
  goals:
  - The cover's headline shouldn't animate
  near_goals:
  - Delete the main title from the first slide.
- name: task_44
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can view ▾, row: TN}
  - {action: click, target: Can edit, row: Tom}
  goals:
  - Let Tom edit the deck
  near_goals:
  - Remove Tom Nguyen from the deck.
- name: task_45
  steps:
  - {action: click, target: Share}
  - {action: click, target: ×, row: JO}
  goals:
  - Unshare the presentation with James
  near_goals:
  - Unshare the presentation with Priya
- name: task_46
  steps:
  - {action: click, target: Share}
  - {action: click, target: Can edit ▾, row: DP}
  - {action: click, target: Can view, row: David}
  goals:
  - Downgrade David to view only
  near_goals:
  - Downgrade Marcus to view only
- name: task_50
  steps:
  - {action: click, target: ◆}
  - {action: click, target: Edit template styles}
  - {action: click, target: ×, row: Caption}
  goals:
  - Minimal Dark doesn't need its Caption style, drop it
  near_goals:
  - Remove the 'Body' text style from Minimal Dark.
- name: task_52
  steps:
  - {action: click, target: Assets}
  - {action: click, target: Add your own}
  - {action: click, target: Remove, row: Brand Assets 2025}
  goals:
  - Drop the brand assets library
  near_goals:
  - Update the 'Brand Assets 2025' library.
- name: task_53
  steps:
  - {action: type, target: Rename deck, value: Q4 2025 Product Strategy & Roadmap}
  goals:
  - Call this file "Q4 2025 Product Strategy & Roadmap"
  near_goals:
  - Rename the deck to 'Q4 2025 Roadmap'.
- name: task_54
  steps:
  - {action: click, target: ◆}
  - {action: click, target: '16:9 (Widescreen) ▾'}
  - {action: click, target: '4:3'}
  - {action: click, target: Save}
  goals:
  - The projector is old, so make the slides 4:3
  near_goals:
  - Make the deck 16:9 widescreen.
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
  near_goals:
  - Cast my poll vote for Developer API
- name: task_60
  steps:
  - {action: click, target: Team Survey Results}
  - {action: click, target: '4'}
  goals:
  - Rate my confidence in the timeline a 4
  near_goals:
  - Answer 2 on the Timeline Confidence scale.
