# Model-labelled. README.md names the application.
application: figma-text-and-typography
demonstrations:
- name: task_e1
  steps:
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Hide, row: Copyright Notice}
  goals:
  - Make the copyright line invisible
  - Hide the layer called Copyright Notice.
  - Make the copyright line invisible for now.
  - Turn off visibility for the layer that reads "All rights reserved".
  near_goals:
  - Lock the Copyright Notice layer.
  - Lock the layer called Copyright Notice.
  - Make the copyright line visible for now.
  - Turn off visibility for the layer that reads "Welcome to the Design System".
- name: task_5
  steps:
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Hide, row: Copyright Notice}
  goals:
  - Make the copyright line invisible
  - The Copyright Notice is distracting, so hide it.
  - Stop showing the layer that uses the Caption/Small style.
  - Set the Copyright Notice layer to hidden.
  near_goals:
  - Lock the Copyright Notice layer.
  - The Copyright Notice is distracting, so delete it.
  - Stop showing the layer that uses the Body/Small style.
  - Set the Copyright Notice layer to hidden and locked.
- name: task_e2
  steps:
  - {action: hover, target: Page Title}
  - {action: click, target: Lock, row: Page Title}
  goals:
  - Protect the page title from accidental edits
  - Please lock Page Title so nobody moves it.
  - Mark the "Welcome to the Design System" layer as locked.
  - Protect the Page Title layer from edits.
  near_goals:
  - Hide the Page Title layer
  - Please lock Section Header so nobody moves it.
  - Mark the "Welcome to the Design System" layer as unlocked.
  - Hide the Page Title layer from view.
- name: task_6
  steps:
  - {action: hover, target: Page Title}
  - {action: click, target: Lock, row: Page Title}
  goals:
  - Protect the page title from accidental edits
  - The Page Title is final, so lock it.
  - Put a lock on the layer styled Heading/H1.
  - Turn the lock on for the Page Title text.
  near_goals:
  - Hide the Page Title layer
  - The Page Title is final, so duplicate it.
  - Put a lock on the layer styled Heading/H2.
  - Turn the lock off for the Page Title text.
- name: task_e3
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Center}
  goals:
  - The section header text should sit in the middle horizontally
  - Set the alignment of Section Header to Center.
  - Center the "Typography Settings" heading horizontally.
  - I want the text of the Section Header centered.
  near_goals:
  - Right-align the Section Header.
  - Set the alignment of Section Header to Right.
  - Center the "Typography Settings" heading vertically.
  - I want the text of the Page Title centered.
- name: task_e4
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart quotes switch active knob}
  goals:
  - Stop converting my straight quotes to curly ones
  - Switch the Smart quotes setting off.
  - Stop converting straight quotes to curly ones.
  - I paste a lot of code, so disable smart quotes.
  near_goals:
  - Turn off smart symbols.
  - Switch the Smart symbols setting off.
  - Start converting straight quotes to curly ones.
  - I paste a lot of code, so disable smart quotes and smart symbols.
- name: task_48
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart quotes switch active knob}
  goals:
  - Stop converting my straight quotes to curly ones
  - In Settings, deactivate Smart quotes.
  - I no longer want automatic curly quotes.
  - Set the smart quotes preference to off.
  near_goals:
  - Turn off smart symbols.
  - In Settings, activate Smart quotes.
  - I no longer want automatic grid snapping.
  - Set the smart quotes preference to off and the spelling language to French.
- name: task_e5
  steps:
  - {action: click, target: Strikethrough Example}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #1'}
  goals:
  - Strikethrough Example shouldn't be crossed out any more
  - Set the decoration of Strikethrough Example to none.
  - Take the strikethrough off the text that is marked for deletion.
  - Clear the text decoration on the Strikethrough Example layer.
  near_goals:
  - Delete the Strikethrough Example layer.
  - Set the decoration of Strikethrough Example to underline.
  - Put a strikethrough on the text that is marked for deletion.
  - Clear the letter case on the Strikethrough Example layer.
- name: task_20
  steps:
  - {action: click, target: Strikethrough Example}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #1'}
  goals:
  - Strikethrough Example shouldn't be crossed out any more
  - Get rid of the line through the Strikethrough Example layer.
  - The Strikethrough Example should have no text decoration.
  - We are keeping the Strikethrough Example, so remove its decoration.
  near_goals:
  - Delete the Strikethrough Example layer.
  - Get rid of the Strikethrough Example layer.
  - The Truncated Preview should have no text decoration.
  - We are keeping the Strikethrough Example, so remove its decoration and lock it.
- name: task_e6
  steps:
  - {action: click, target: Settings}
  - {action: click, target: English (US)}
  - {action: click, target: French}
  goals:
  - Spellcheck in French, please
  - Set French as the spelling language.
  - Switch spell checking from English (US) to French.
  - Our copy is for Paris, so check spelling in French.
  near_goals:
  - Set the spellchecker to German
  - Set German as the spelling language.
  - Switch spell checking from French to English (US).
  - Our copy is for Paris, so check spelling in French and turn off smart quotes.
- name: task_54
  steps:
  - {action: click, target: Settings}
  - {action: click, target: English (US)}
  - {action: click, target: French}
  goals:
  - Spellcheck in French, please
  - In Settings, pick French for the spelling language.
  - Have the spell checker use French.
  - Replace English (US) with French for spelling.
  near_goals:
  - Set the spellchecker to German
  - In Settings, pick Spanish for the spelling language.
  - Have the spell checker stop using French.
  - Replace French with English (US) for spelling.
- name: task_e7
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - Use bullets instead of numbers for the pricing tiers
  - Set the list style of Pricing Tiers to Bulleted.
  - Use bullets instead of numbers in the pricing list.
  - Turn the Pricing Tiers layer into bullet points.
  near_goals:
  - Remove list formatting from Pricing Tiers.
  - Set the list style of Pricing Tiers to None.
  - Use numbers instead of bullets in the pricing list.
  - Turn the Step Instructions layer into bullet points.
- name: task_65
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - Use bullets instead of numbers for the pricing tiers
  - Pricing Tiers should be a bulleted list.
  - Put bullets on the list that begins "Starter - Free forever".
  - The tiers have no ranking, so give Pricing Tiers bullet markers.
  near_goals:
  - Remove list formatting from Pricing Tiers.
  - Pricing Tiers should be a numbered list.
  - Put bullets on the list that begins "Install the font file".
  - The tiers have no ranking, so give Pricing Tiers bullet markers and a list spacing of 8.
- name: task_e8
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #2'}
  goals:
  - Put a line under the page title text
  - Set the Page Title's decoration to underline.
  - Add an underline to "Welcome to the Design System".
  - For emphasis, draw a line under the Page Title text.
  near_goals:
  - Strike through the Page Title.
  - Set the Page Title's decoration to strikethrough.
  - Remove the underline from "Welcome to the Design System".
  - For emphasis, draw a line under the Section Header text.
- name: task_e9
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle snap grid switch active knob}
  goals:
  - I don't want things snapping to the grid
  - Turn Snap to grid off in Settings.
  - I want free placement, so stop layers snapping to the grid.
  - Deactivate the grid snapping preference.
  near_goals:
  - Turn snap to grid on.
  - Turn Snap to grid on in Settings.
  - I want free placement, so stop layers snapping to the grid and turn off font preview.
  - Deactivate the smart symbols preference.
- name: task_55
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle snap grid switch active knob}
  goals:
  - I don't want things snapping to the grid
  - Switch off the Snap to grid option.
  - Things should no longer snap to the grid.
  - Go to Settings and uncheck grid snapping.
  near_goals:
  - Turn snap to grid on.
  - Switch off the Show font preview option.
  - Things should always snap to the grid.
  - Go to Settings and uncheck grid snapping and smart quotes.
- name: task_e10
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: click, target: uppercase}
  - {action: click, target: None}
  goals:
  - Call to Action shouldn't be all caps; reset its case to none
  - Set the letter case of Call to Action to None.
  - Stop showing the "Get Started" button text in all caps.
  - Clear the case transform on the Call to Action layer.
  near_goals:
  - Make the Call to Action lowercase.
  - Set the letter case of Call to Action to Lowercase.
  - Start showing the "Get Started" button text in all caps.
  - Clear the case transform on the Small Caps Header layer.
- name: task_e11
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle font preview switch active knob}
  goals:
  - No more font previews when I hover
  - Switch off "Show font preview on hover".
  - Font previews slow me down, so disable them.
  - Stop previewing fonts when I hover over them.
  near_goals:
  - Switch off grid snapping in settings
  - Switch on "Show font preview on hover".
  - Smart symbols slow me down, so disable them.
  - Stop previewing fonts when I hover over them, and default to Roboto.
- name: task_56
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle font preview switch active knob}
  goals:
  - No more font previews when I hover
  - In Settings, set Show font preview to off.
  - I don't want to see font previews on hover.
  - Deactivate the hover preview for fonts.
  near_goals:
  - Switch off grid snapping in settings
  - In Settings, set Snap to grid to off.
  - I want to see font previews on hover.
  - Deactivate the hover preview for fonts and smart quotes too.
- name: task_e12
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - Stop trimming the space above and below the release notes header
  - Disable vertical trim for Release Notes Header.
  - Stop vertically trimming the "What's New in v4.2" heading.
  - On the DM Sans layer, switch vertical trim off.
  near_goals:
  - Turn off vertical trim on the Variable Font Demo.
  - Enable vertical trim for Release Notes Header.
  - Stop vertically trimming the "Typography Settings" heading.
  - On the DM Sans layer, switch truncation off.
- name: task_e14
  steps:
  - {action: click, target: Settings}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New text should start at 14px
  - In Settings, set the default font size to 14px.
  - New text should start out at 14px.
  - Lower the default text size from 16 to 14.
  near_goals:
  - Make the Body Text 14px.
  - In Settings, set the default font size to 12px.
  - The Body Text layer should be set at 14px.
  - Raise the default text size from 14 to 16.
- name: task_51
  steps:
  - {action: click, target: Settings}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New text should start at 14px
  - Pick 14px as the default font size.
  - The default type is too large, so make its size 14.
  - Use 14 pixels for the default text size.
  near_goals:
  - Make the Body Text 14px.
  - Pick 24px as the default font size.
  - The default type is too large, so make its size 14 and its font Roboto.
  - Use 14 pixels for the default line height.
- name: task_e15
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  goals:
  - Unlink Section Header from its text style
  - Detach Section Header from its text style.
  - Unlink the Heading/H2 style from the Section Header layer.
  - Disconnect the text style that "Typography Settings" uses.
  near_goals:
  - Delete the style that Section Header uses.
  - Detach Page Title from its text style.
  - Apply the Heading/H2 style to the Section Header layer.
  - Delete the text style that "Typography Settings" uses.
- name: task_e16
  steps:
  - {action: click, target: Arabic Welcome}
  - {action: click, target: T Typography}
  - {action: click, target: Left to Right}
  goals:
  - Make the Arabic greeting run LTR
  - Set the direction of Arabic Welcome to Left to Right.
  - Make the layer in Noto Sans Arabic run LTR.
  - Use left-to-right direction for the Arabic greeting.
  near_goals:
  - Make Hebrew Body run left to right
  - Set the direction of Arabic Welcome to Right to Left.
  - Make the layer in Noto Sans Hebrew run LTR.
  - Use left-to-right direction as the default setting.
- name: task_24
  steps:
  - {action: click, target: Arabic Welcome}
  - {action: click, target: T Typography}
  - {action: click, target: Left to Right}
  goals:
  - Make the Arabic greeting run LTR
  - Flip the Arabic Welcome layer from RTL to LTR.
  - Arabic Welcome should read from left to right.
  - As a layout test, give Arabic Welcome an LTR direction.
  near_goals:
  - Make Hebrew Body run left to right
  - Flip the Arabic Welcome layer from LTR to RTL.
  - Body Text should read from left to right.
  - As a layout test, give Arabic Welcome an LTR direction and center it.
- name: task_e17
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  goals:
  - Show the whole text of Truncated Preview with no ellipsis
  - Turn truncation off for Truncated Preview.
  - Stop cutting off the text in the Truncated Preview layer.
  - Switch off truncation on the extremely long Roboto text.
  near_goals:
  - Limit Truncated Preview to 1 line.
  - Turn truncation on for Truncated Preview.
  - Stop cutting off the text in the Body Text layer.
  - Switch off vertical trim on the extremely long Roboto text.
- name: task_33
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  goals:
  - Show the whole text of Truncated Preview with no ellipsis
  - The Truncated Preview should no longer be truncated.
  - Remove the line limit from Truncated Preview by disabling truncation.
  - Let Truncated Preview show its whole text without truncating.
  near_goals:
  - Limit Truncated Preview to 1 line.
  - The Truncated Preview should no longer be visible.
  - Add a line limit to Truncated Preview by enabling truncation.
  - Let Truncated Preview show five lines of text before truncating.
- name: task_e18
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart symbols switch active knob}
  goals:
  - Stop turning things like (c) into symbols automatically
  - Turn the Smart symbols setting off.
  - Stop auto-converting character combinations to symbols.
  - They mangle my arrows, so deactivate smart symbols.
  near_goals:
  - Disable smart quotes
  - Turn the Smart quotes setting off.
  - Start auto-converting character combinations to symbols.
  - They mangle my arrows, so deactivate smart symbols and smart quotes.
- name: task_49
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart symbols switch active knob}
  goals:
  - Stop turning things like (c) into symbols automatically
  near_goals:
  - Disable smart quotes
- name: task_e20
  steps:
  - {action: click, target: Step Instructions}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - 'Step instructions: bullets rather than numbers'
  near_goals:
  - Convert Pricing Tiers to a bulleted list.
- name: task_29
  steps:
  - {action: click, target: Step Instructions}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - 'Step instructions: bullets rather than numbers'
  - Give Step Instructions the Bulleted list style.
  - Replace the numbers in Step Instructions with bullets.
  - Show the "Install the font file" list as bullet points.
  near_goals:
  - Convert Pricing Tiers to a bulleted list.
  - Give Pricing Tiers the Bulleted list style.
  - Replace the bullets in Step Instructions with numbers.
  - Show the "Install the font file" list as plain paragraphs.
- name: task_m1
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: Body Text}
  - {action: type, target: Layer name, value: Introduction}
  - {action: click, target: Rename}
  - {action: click, target: T Typography}
  - {action: click, target: Justify}
  goals:
  - Body Text should be called Introduction and be justified
  - Rename Body Text to "Introduction" and set its alignment to Justify.
  - Justify the Body Text layer and call it Introduction.
  - The Body Text layer needs justified text and the name 'Introduction'.
  near_goals:
  - Rename Body Text to 'Introduction' and center it.
  - Rename Body Text to "Introduction" and set its alignment to Center.
  - Justify the Body Text layer and call it Overview.
  - The Body Text layer needs justified text and the content 'Introduction'.
- name: task_m2
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Inter}
  - {action: click, target: Montserrat The quick}
  goals:
  - I'd like the page title in bold Montserrat
  - Change the font of Page Title to Montserrat.
  - Use Montserrat instead of Inter for "Welcome to the Design System".
  - Set the Page Title in the Montserrat typeface.
  near_goals:
  - Switch the Page Title to Montserrat Light.
  - Change the font of Page Title to Merriweather.
  - Use Inter instead of Montserrat for "Welcome to the Design System".
  - Set the Body Text in the Montserrat typeface.
- name: task_m3
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: bulleted}
  - {action: click, target: Numbered}
  - {action: type, target: List spacing, value: '8'}
  goals:
  - Number the feature list items and space them 8px apart
  - Set Feature List's list style to Numbered and its list spacing to 8.
  - Put 8 px between the items of Feature List and number them.
  - Swap bullets for numbers in the Feature List, with a list spacing of 8.
  near_goals:
  - Make the Feature List numbered with paragraph spacing 8.
  - Set Feature List's list style to Numbered and its paragraph spacing to 8.
  - Put 6 px between the items of Feature List and number them.
  - Swap numbers for bullets in the Feature List, with a list spacing of 8.
- name: task_m4
  steps:
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Terms and Conditions}
  - {action: click, target: Create}
  goals:
  - Add some text reading Terms and Conditions
  - Add a new text layer that reads "Terms and Conditions".
  - 'We need a text layer for the footer: create one saying Terms and Conditions.'
  - Insert the text 'Terms and Conditions' as a fresh layer.
  near_goals:
  - Create a text style named 'Terms and Conditions'.
  - Add a new text layer that reads "Terms and Policies".
  - 'We need a text style for the footer: create one named Terms and Conditions.'
  - Insert the text 'Terms and Conditions' as a fresh layer and lock it.
- name: task_m5
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: JetBrains Mono}
  - {action: click, target: Fira Code The quick}
  goals:
  - Use Fira Code for the code snippet
  - Set the font of Code Sample to Fira Code.
  - Replace JetBrains Mono with Fira Code in the code snippet layer.
  - Use the Fira Code typeface for the Code Sample layer.
  near_goals:
  - Use Source Code Pro for the Code Sample
  - Set the font of Code Sample to Source Code Pro.
  - Replace Fira Code with JetBrains Mono in the code snippet layer.
  - Use the Fira Code typeface for the Code/Inline style.
- name: task_m6
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph spacing, value: '24'}
  - {action: type, target: Paragraph indent, value: '20'}
  goals:
  - 'Body Text: 24px between paragraphs, first line indented 20px'
  - Give Body Text a paragraph spacing of 24 and a paragraph indent of 20.
  - Indent the Body Text paragraphs by 20 px and leave 24 px between them.
  - For readability, use indent 20 and paragraph spacing 24 on the body copy.
  near_goals:
  - Set Body Text paragraph spacing to 20 and indent to 24.
  - Give Body Text a paragraph spacing of 20 and a paragraph indent of 24.
  - Indent the Indented Quote paragraphs by 20 px and leave 24 px between them.
  - For readability, use indent 20 and line height 24 on the body copy.
- name: task_m7
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Inter}
  - {action: click, target: Roboto}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New layers should start out as 14px Roboto
  - In Settings, set the font family to Roboto and the font size to 14px.
  - New text should default to 14px Roboto.
  - Make 14 the default size and Roboto the default typeface.
  near_goals:
  - Change the default font to Roboto and the default size to 18.
  - In Settings, set the font family to Roboto and the font size to 18px.
  - New text should default to 14px Lato.
  - Make 14 the default size, Bold the default style and Roboto the default typeface.
- name: task_m8
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Heading/H3}
  goals:
  - Style the release notes header as an H3
  - On Release Notes Header, apply the text style Heading/H3.
  - Format "What's New in v4.2" with the Heading/H3 style.
  - Link the release notes heading to the Heading/H3 style.
  near_goals:
  - Apply Heading/H2 to the Release Notes Header.
  - On Release Notes Header, apply the text style Heading/H2.
  - Format "Typography Settings" with the Heading/H3 style.
  - Unlink the release notes heading from the Heading/H3 style.
- name: task_m9
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Let Truncated Preview show five lines before it's cut off
  - Set Max lines to 5 on Truncated Preview.
  - Let the Truncated Preview show 5 lines before it is cut off.
  - The long Roboto preview text needs a line limit of 5.
  near_goals:
  - Cut Truncated Preview off after 2 lines
  - Set Max lines to 4 on Truncated Preview.
  - Let the Body Text show 5 lines before it is cut off.
  - The long Roboto preview text needs a line height of 5.
- name: task_34
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Let Truncated Preview show five lines before it's cut off
  - Truncate the Truncated Preview layer after 5 lines.
  - Change the max lines of Truncated Preview to 5.
  - Too little is visible, so cap Truncated Preview at 5 lines.
  near_goals:
  - Cut Truncated Preview off after 2 lines
  - Truncate the Truncated Preview layer after 15 lines.
  - Change the paragraph spacing of Truncated Preview to 5.
  - Too little is visible, so cap Truncated Preview at 5 lines and underline it.
- name: task_m10
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Playfair Display}
  - {action: click, target: Georgia The quick}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging punct}
  goals:
  - Set the quote in Georgia, without hanging punctuation
  - Set Indented Quote's font to Georgia and disable hanging punctuation on it.
  - Stop hanging the punctuation in the "Good typography" quote and set it in Georgia.
  - The Playfair Display layer should use Georgia, with hanging punctuation off.
  near_goals:
  - Switch the Indented Quote to Georgia and remove its indent.
  - Set Indented Quote's font to Georgia and enable hanging punctuation on it.
  - Stop hanging the punctuation in the "Good typography" quote and set it in Lato.
  - The Playfair Display layer should use Georgia, with vertical trim off.
- name: task_m11
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/Display}
  - {action: click, target: Delete}
  goals:
  - Get rid of the display heading style
  - Remove Heading/Display from the text styles.
  - No layer uses the Heading/Display style, so get rid of it.
  - Delete the style meant for display headings in hero sections.
  near_goals:
  - Delete the Heading/H3 text style.
  - Remove Heading/H1 from the text styles.
  - No layer uses the Heading/Display style, so rename it.
  - Edit the style meant for display headings in hero sections.
- name: task_43
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/Display}
  - {action: click, target: Delete}
  goals:
  - Get rid of the display heading style
  - In Text Styles, delete Heading/Display.
  - Discard the 64px Playfair Display text style.
  - We no longer need the Heading/Display style; remove it.
  near_goals:
  - Delete the Heading/H3 text style.
  - In Text Styles, duplicate Heading/Display.
  - Discard the 22px Playfair Display text layer.
  - We no longer need the Heading/Display and Heading/H3 styles; remove them.
- name: task_m12
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '700'}
  goals:
  - Push the wght axis of Variable Font Demo up to 700
  - Set the wght axis of Variable Font Demo to 700.
  - Make the variable font demo heavier, with a weight of 700.
  - Use a variable weight of 700 for the Variable Font Demo layer.
  near_goals:
  - Set the Variable Font Demo weight to 300.
  - Set the wght axis of Variable Font Demo to 600.
  - Make the variable font demo wider, with a width of 700.
  - Use a variable weight of 700 for the Page Title layer.
- name: task_40
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '700'}
  goals:
  - Push the wght axis of Variable Font Demo up to 700
  - On Variable Font Demo, enter 700 for the Weight axis.
  - The "Variable fonts allow granular control" text should have weight 700.
  - Bump the Variable Font Demo's weight up to 700.
  near_goals:
  - Set the Variable Font Demo weight to 300.
  - On Variable Font Demo, enter 700 for the Slant axis.
  - The "Variable fonts allow granular control" text should have weight 900.
  - Bump the Variable Font Demo's weight up to 700 and set its slant to -10.
- name: task_m14
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  - {action: type, target: Max lines, value: '4'}
  goals:
  - Cut the body text off with an ellipsis after four lines
  near_goals:
  - Truncate Body Text at 6 lines.
- name: task_m15
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: click, target: auto width}
  goals:
  - Let the Call to Action box size its width automatically
  - Set the resizing of Call to Action to auto width.
  - Let the "Get Started" button text size its width automatically.
  - Turn on auto-width for the Call to Action layer.
  near_goals:
  - Switch the Call to Action to auto-height.
  - Set the resizing of Call to Action to auto height.
  - Let the "Welcome to the Design System" text size its width automatically.
  - Turn off auto-width for the Call to Action layer.
- name: task_m17
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: type, target: Size, value: '28'}
  - {action: type, target: Letter spacing, value: '0.05'}
  goals:
  - 'Section Header: 28px type, 0.05 em tracking'
  - Set Section Header's size to 28 and its letter spacing to 0.05.
  - Give "Typography Settings" a tracking of 0.05 and a font size of 28 px.
  - Shrink the Section Header to 28 px with letters spaced at 0.05 em.
  near_goals:
  - Set the Section Header's line height to 28 and letter spacing to 0.05 em.
  - Set Section Header's size to 28 and its letter spacing to 0.5.
  - Give "Typography Settings" a tracking of 0.05 and a line height of 28 px.
  - Shrink the Page Title to 28 px with letters spaced at 0.05 em.
- name: task_m18
  steps:
  - {action: click, target: Settings}
  - {action: click, target: left}
  - {action: click, target: Center}
  - {action: click, target: ltr}
  - {action: click, target: Right to Left}
  goals:
  - New text should be centered and right-to-left by default
  - In Settings, choose Center for Alignment and Right to Left for Text direction.
  - New text should run right to left and be centered by default.
  - Use RTL and centered alignment for the text defaults.
  near_goals:
  - Set the default alignment to right and default direction to RTL.
  - In Settings, choose Right for Alignment and Right to Left for Text direction.
  - New text should run left to right and be centered by default.
  - Use RTL and centered alignment for the Body Text layer.
- name: task_m19
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Stylistic Sets}
  - {action: click, target: toggle switch, row: ss01}
  goals:
  - Turn on ss01 for the page title
  - Turn on Stylistic Set 1 for the Page Title layer.
  - Activate ss01 on "Welcome to the Design System".
  - The Page Title should use the font's first stylistic set.
  near_goals:
  - Enable Stylistic Set 2 on the Page Title.
  - Turn on Stylistic Set 2 for the Page Title layer.
  - Deactivate ss01 on "Welcome to the Design System".
  - The Section Header should use the font's first stylistic set.
- name: task_39
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Stylistic Sets}
  - {action: click, target: toggle switch, row: ss01}
  goals:
  - Turn on ss01 for the page title
  - Switch the ss01 feature on for Page Title.
  - I like the alternate glyphs, so enable Stylistic Set 1 on the Heading/H1 layer.
  - Add Stylistic Set 1 to the Page Title's OpenType features.
  near_goals:
  - Enable Stylistic Set 2 on the Page Title.
  - Switch the smcp feature on for Page Title.
  - I like the alternate glyphs, so enable Stylistic Sets 1 and 2 on the Heading/H1 layer.
  - Remove Stylistic Set 1 from the Page Title's OpenType features.
- name: task_m20
  steps:
  - {action: click, target: Small Caps Header}
  - {action: click, target: T Typography}
  - {action: click, target: small-caps}
  - {action: click, target: Uppercase}
  - {action: type, target: Size, value: '16'}
  goals:
  - Put Small Caps Header in all caps at 16px
  near_goals:
  - Make Small Caps Header lowercase at size 16
- name: task_h2
  kind: every
  steps:
  - {action: hover, target: Arabic Welcome}
  - {action: click, target: Hide, row: Arabic Welcome}
  - {action: hover, target: Hebrew Body}
  - {action: click, target: Hide, row: Hebrew Body}
  goals:
  - Make every RTL layer invisible
  near_goals:
  - Lock all the right-to-left layers.
- name: task_h5
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Edit style, row: Body/Regular}
  - {action: type, target: Font size, value: '18'}
  - {action: click, target: Save Changes}
  goals:
  - Bump the regular body style up to 18px
  - Edit the Body/Regular style so its font size is 18.
  - Enlarge the "Default body text" style to 18 px.
  - Save 18 as the font size of the Body/Regular text style.
  near_goals:
  - Change the Body/Large style's font size to 18.
  - Edit the Body/Small style so its font size is 18.
  - Enlarge the "Default body text" style to 20 px.
  - Save 18 as the line height of the Body/Regular text style.
- name: task_44
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Edit style, row: Body/Regular}
  - {action: type, target: Font size, value: '18'}
  - {action: click, target: Save Changes}
  goals:
  - Bump the regular body style up to 18px
  - In Text Styles, change the size of Body/Regular from 16 to 18.
  - Update the Body/Regular text style to 18px type.
  - Body copy is hard to read, so make the Body/Regular style 18 px.
  near_goals:
  - Change the Body/Large style's font size to 18.
  - In Text Styles, change the size of Body/Regular from 18 to 16.
  - Create a Body/Regular text style with 18px type.
  - Body copy is hard to read, so make the Body/Regular style 18 px and bold.
- name: task_h6
  kind: every
  steps:
  - {action: hover, target: Body Text}
  - {action: click, target: Lock, row: Body Text}
  - {action: hover, target: Call to Action}
  - {action: click, target: Lock, row: Call to Action}
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Lock, row: Copyright Notice}
  - {action: hover, target: Underlined Link Text}
  - {action: click, target: Lock, row: Underlined Link Text}
  goals:
  - Any layer with a hyperlink should be locked
  near_goals:
  - Hide all layers that contain links.
- name: task_h8
  steps:
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Subscribe to our newsletter}
  - {action: click, target: Create}
  - {action: click, target: T Typography}
  - {action: click, target: Inter}
  - {action: click, target: Poppins The quick}
  - {action: click, target: Regular}
  - {action: click, target: Bold}
  - {action: click, target: Center}
  - {action: click, target: none}
  - {action: click, target: Uppercase}
  goals:
  - Add "Subscribe to our newsletter" as centered all-caps text in 16px bold Poppins
  - Create a text layer "Subscribe to our newsletter" with font Poppins, style Bold, Center alignment and Uppercase letter case.
  - Add centered, all-caps text in Poppins Bold that reads 'Subscribe to our newsletter'.
  - I need a new layer saying Subscribe to our newsletter, in bold uppercase Poppins and centered.
  near_goals:
  - Add a layer 'Subscribe to our newsletter' in Poppins Bold 16px, right-aligned, uppercase.
  - Create a text layer "Subscribe to our newsletter" with font Poppins, style Bold, Center alignment and Lowercase letter case.
  - Add centered, all-caps text in Poppins Bold that reads 'Subscribe to our podcast'.
  - I need a new layer saying Subscribe to our newsletter, in bold uppercase Poppins, underlined and centered.
- name: task_h10
  steps:
  - {action: click, target: Copyright Notice}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Remove link, row: '"Privacy Policy"'}
  - {action: click, target: Remove link}
  goals:
  - The copyright line shouldn't link anywhere
  - Remove both links from the Copyright Notice layer.
  - Take the privacy and terms hyperlinks out of the copyright line.
  - Strip every hyperlink from Copyright Notice.
  near_goals:
  - Remove only the Privacy Policy link from the Copyright Notice.
  - Remove only the privacy link from the Copyright Notice layer.
  - Put the privacy and terms hyperlinks into the copyright line.
  - Strip every hyperlink from Body Text.
- name: task_h11
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  - {action: click, target: Layers}
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - Trim the extra space above and below Page Title and Section Header
  - Turn on vertical trim for Page Title and for Section Header.
  - The Section Header and the Page Title should both be vertically trimmed.
  - Activate vertical trim on the layers styled Heading/H1 and Heading/H2.
  near_goals:
  - Enable vertical trim on Page Title and Body Text.
  - Turn off vertical trim for Page Title and for Section Header.
  - The Release Notes Header and the Page Title should both be vertically trimmed.
  - Activate truncation on the layers styled Heading/H1 and Heading/H2.
- name: task_h12
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Edit style, row: Caption/Small}
  - {action: type, target: Font size, value: '11'}
  - {action: click, target: Save Changes}
  goals:
  - Small captions style should be 11px
  near_goals:
  - Reduce Body/Small to 11 pixels.
- name: task_h13
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: Call to Action}
  - {action: type, target: Layer name, value: CTA Button}
  - {action: click, target: Rename}
  - {action: click, target: T Typography}
  - {action: click, target: Poppins}
  - {action: click, target: DM Sans The quick}
  - {action: click, target: Semi Bold}
  - {action: click, target: Bold}
  - {action: click, target: auto height}
  goals:
  - Call to Action becomes CTA Button, in bold DM Sans with automatic height
  near_goals:
  - Rename Call to Action to 'CTA Button', use DM Sans Bold and auto-width.
- name: task_h15
  steps:
  - {action: click, target: Small Caps Header}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  - {action: click, target: Apply style}
  - {action: click, target: Label/Overline}
  goals:
  - Swap Small Caps Header's style for the overline label one
  - Detach the Small Caps Header's style and apply Label/Overline instead.
  - Restyle Small Caps Header with Label/Overline.
  - The Small Caps Header should start using the Label/Overline text style.
  near_goals:
  - Apply Label/Overline to the Section Header.
  - Detach the Section Header's style and apply Label/Overline instead.
  - Restyle Small Caps Header with Caption/Small.
  - The Small Caps Header should stop using the Label/Overline text style.
- name: task_h16
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Body/Small}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Body/Large}
  - {action: click, target: Delete}
  goals:
  - Remove the small and large body styles
  - In Text Styles, delete Body/Large and Body/Small.
  - The small and large body styles are unused, so remove them.
  - Get rid of the Body/Small and Body/Large styles.
  near_goals:
  - Delete the Body/Small and Body/Regular styles.
  - In Text Styles, delete Body/Regular and Body/Small.
  - The small and large body styles are unused, so rename them.
  - Get rid of the Body/Small, Caption/Small and Body/Large styles.
- name: task_h21
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: type, target: Size, value: '18'}
  - {action: type, target: Line height, value: '28'}
  - {action: click, target: Create text style}
  - {action: type, target: 'e.g., Heading/H1', value: Quote/Block}
  - {action: click, target: Create}
  goals:
  - Make Indented Quote 18px with 28px line height and save that as its new style, Quote/Block
  - Set Indented Quote to size 18 and line height 28, then create a text style "Quote/Block" from it.
  - Make the "Good typography" quote 18 px with 28 px leading and save that as a style named Quote/Block.
  - Define a 'Quote/Block' style from the Indented Quote after giving it line height 28 and font size 18.
  near_goals:
  - Give Indented Quote a new style 'Quote/Block' at 28px with 18px line height.
  - Set Indented Quote to size 28 and line height 18, then create a text style "Quote/Block" from it.
  - Make the "Good typography" quote 18 px with 28 px leading and save that as a style named Quote/Inline.
  - Define a 'Quote/Block' style from the Body Text after giving it line height 28 and font size 18.
- name: task_h23
  kind: compares
  steps:
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Lock, row: Copyright Notice}
  goals:
  - Whichever layer has the most links, lock it
  near_goals:
  - Hide the layer with the most hyperlinks.
- name: task_h30
  kind: every
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/H3}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Body/Large}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Heading/Display}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Body/Small}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Label/Overline}
  - {action: click, target: Delete}
  goals:
  - Clean out all unused text styles
  near_goals:
  - Delete every text style that is in use.
- name: task_h32
  steps:
  - {action: click, target: Strikethrough Example}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Body/Regular}
  - {action: click, target: 'Ab #2'}
  goals:
  - Give Strikethrough Example the Body/Regular style and underline it
  - Give Strikethrough Example the Body/Regular style and an underline decoration.
  - Restyle the text marked for deletion as Body/Regular, then underline it.
  - The Strikethrough Example layer should be underlined and use Body/Regular.
  near_goals:
  - Apply Body/Small to Strikethrough Example, then underline it.
  - Give Strikethrough Example the Body/Large style and an underline decoration.
  - Restyle the text marked for deletion as Body/Regular, then strike it through.
  - The Truncated Preview layer should be underlined and use Body/Regular.
- name: task_h33
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: none}
  - {action: click, target: Capitalize}
  goals:
  - Capitalize each word in the layer set in Playfair Display
  - Set the letter case of Indented Quote to Capitalize.
  - Start every word of the "Good typography is invisible" quote with a capital.
  - Apply Capitalize casing to the Playfair Display layer.
  near_goals:
  - Make the Playfair Display layer uppercase.
  - Set the letter case of Indented Quote to Uppercase.
  - Start every word of the "Figma is a collaborative design" text with a capital.
  - Remove Capitalize casing from the Playfair Display layer.
- name: task_h35
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Inter}
  - {action: click, target: Playfair Display}
  - {action: click, target: '16'}
  - {action: click, target: 24px}
  - {action: click, target: Layers}
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Hero Title}
  - {action: click, target: Create}
  goals:
  - Make 24px Playfair Display the default, then add text saying Hero Title
  - In Settings choose Playfair Display and 24px as defaults, then create the text layer "Hero Title".
  - After making 24px Playfair Display the default font, add new text reading Hero Title.
  - Default to size 24 and the Playfair Display typeface, and add a text layer 'Hero Title'.
  near_goals:
  - Set defaults to Playfair Display at 32, then create a layer 'Hero Title'.
  - In Settings choose Playfair Display and 32px as defaults, then create the text layer "Hero Title".
  - After making 24px Playfair Display the default font, add new text reading Hero Subtitle.
  - Default to size 24 and the Playfair Display typeface, and add a text style 'Hero Title'.
- name: task_h39
  kind: every
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  - {action: click, target: Layers}
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  - {action: click, target: Layers}
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging punct}
  goals:
  - No layer should use vertical trim or hanging punctuation; turn them off wherever they're on
  near_goals:
  - Disable vertical trim and hanging list wherever they are enabled.
- name: task_h40
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: Release Notes Header}
  - {action: type, target: Layer name, value: New Features}
  - {action: click, target: Rename}
  - {action: click, target: T Typography}
  - {action: click, target: DM Sans}
  - {action: click, target: Open Sans The quick}
  goals:
  - Call the DM Sans layer New Features and set it in bold Open Sans
  - Rename Release Notes Header to "New Features" and set its font to Open Sans.
  - Put the "What's New in v4.2" layer in Open Sans and name it New Features.
  - Call the release notes layer 'New Features' and swap DM Sans for Open Sans on it.
  near_goals:
  - Rename the DM Sans layer to 'New Features' and change it to Lato Bold.
  - Rename Section Header to "New Features" and set its font to Open Sans.
  - Put the "What's New in v4.2" layer in Open Sans and name it New Releases.
  - Call the release notes layer 'New Features' and swap Open Sans for DM Sans on it.
- name: task_h42
  kind: compares
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Label/SmallCaps}
  goals:
  - Variable Font Demo should get the most widely tracked style
  near_goals:
  - Apply the style with the tightest letter spacing to Variable Font Demo.
- name: task_h43
  steps:
  - {action: click, target: Settings}
  - {action: click, target: English (US)}
  - {action: click, target: Arabic}
  - {action: click, target: Layers}
  - {action: hover, target: Arabic Welcome}
  - {action: click, target: Hide, row: Arabic Welcome}
  goals:
  - Spellcheck in the language of the bold right-to-left layer, and make that layer invisible
  - Set the spelling language to Arabic and hide the Arabic Welcome layer.
  - Make Arabic Welcome invisible and have the spell checker use Arabic.
  - Check spelling in Arabic, and turn off visibility of the Noto Sans Arabic layer.
  near_goals:
  - Match the spelling language to the bold RTL layer, then lock that layer.
  - Set the spelling language to Arabic and lock the Arabic Welcome layer.
  - Make Arabic Welcome invisible and have the spell checker use Hebrew.
  - Check spelling in Arabic, and turn on visibility of the Noto Sans Arabic layer.
- name: task_h44
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Numbers}
  - {action: click, target: toggle switch, row: onum}
  - {action: click, target: toggle switch, row: lnum}
  goals:
  - Turn on onum and lnum for the Spiekermann quote
  near_goals:
  - Enable oldstyle figures and fractions on the Spiekermann quote.
- name: task_h46
  kind: compares
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/H3}
  - {action: click, target: Delete}
  goals:
  - Of the unused styles, remove the second biggest
  near_goals:
  - Delete the unused style with the largest font size.
- name: task_h47
  kind: every
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: none}
  - {action: click, target: Capitalize}
  - {action: click, target: Layers}
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: none}
  - {action: click, target: Lowercase}
  goals:
  - Serif layers get capitalized, monospace ones lowercased
  near_goals:
  - Set serif layers to lowercase and monospace layers to capitalize.
- name: task_h51
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/H1}
  - {action: click, target: Delete}
  - {action: click, target: Layers}
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Heading/H3}
  goals:
  - Remove Heading/H1 and move whatever used it to Heading/H3
  - Delete the Heading/H1 style, then apply Heading/H3 to Page Title.
  - Get rid of the Heading/H1 style and move the Page Title over to Heading/H3.
  - 'We are retiring Heading/H1: remove it and style the Page Title as Heading/H3.'
  near_goals:
  - Delete Heading/H1 and apply Heading/H2 to the layers that used it.
  - Delete the Heading/H3 style, then apply Heading/H1 to Page Title.
  - Get rid of the Heading/H1 style and move the Section Header over to Heading/H3.
  - 'We are retiring Heading/H1: remove it and style the Page Title as Heading/H2.'
- name: task_h52
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  - {action: click, target: Create text style}
  - {action: type, target: 'e.g., Heading/H1', value: Code/Block}
  - {action: click, target: Create}
  goals:
  - Give Code Sample a new style of its own, Code/Block, based on how it looks now
  near_goals:
  - Rename the Code/Inline style to 'Code/Block'.
- name: task_h55
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Create text style}
  - {action: type, target: 'e.g., Heading/H1', value: Serif/Quote}
  - {action: click, target: Create}
  goals:
  - Save the serif layer's look as a style named Serif/Quote and use it there
  - Create a text style named "Serif/Quote" from the Indented Quote layer.
  - Save the formatting of the Playfair Display layer as a style called Serif/Quote.
  - Turn the look of the "Good typography" quote into a new style, 'Serif/Quote'.
  near_goals:
  - Create a style 'Serif/Quote' from the monospace layer and apply it there.
  - Create a text style named "Serif/Quote" from the Body Text layer.
  - Save the formatting of the Playfair Display layer as a style called Serif/Body.
  - Turn the look of the "Good typography" quote into a new style, 'Serif/Quote', and lock the layer.
- name: task_h57
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '900'}
  - {action: type, target: slnt, row: Slant, value: '-10'}
  goals:
  - 'Variable Font Demo: highest weight value, lowest slant value'
  - Set wght to 900 and slnt to -10 on Variable Font Demo.
  - Give the variable font demo a slant of -10 and a weight of 900.
  - Push Variable Font Demo to its heaviest weight, 900, and slant it to -10.
  near_goals:
  - Set Variable Font Demo's weight to its minimum and slant to its maximum.
  - Set wght to 900 and slnt to -5 on Variable Font Demo.
  - Give the variable font demo a slant of -10 and a width of 900.
  - Push Variable Font Demo to its lightest weight, 100, and slant it to -10.
- name: task_h63
  kind: every
  steps:
  - {action: hover, target: Arabic Welcome}
  - {action: click, target: Lock, row: Arabic Welcome}
  - {action: hover, target: Hebrew Body}
  - {action: click, target: Lock, row: Hebrew Body}
  - {action: hover, target: Japanese Heading}
  - {action: click, target: Lock, row: Japanese Heading}
  goals:
  - Lock anything set in a Noto font
  near_goals:
  - Hide every layer using a Noto font.
- name: task_h67
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Stylistic Sets}
  - {action: click, target: toggle switch, row: ss01}
  - {action: click, target: Numbers}
  - {action: click, target: toggle switch, row: onum}
  - {action: click, target: Letter Case}
  - {action: click, target: toggle switch, row: smcp}
  - {action: type, target: Paragraph indent, value: '40'}
  goals:
  - 'For the quote: ss01 off, onum and smcp on, indent 40'
  - For Indented Quote, turn Stylistic Set 1 off, turn Oldstyle Figures and Small Capitals on, and set Paragraph indent to 40.
  - Indent the Indented Quote by 40 px, activate smcp and onum, and drop ss01.
  - The Playfair quote should use small caps and oldstyle numerals, lose its first stylistic set, and have an indent of 40.
  near_goals:
  - On Indented Quote disable Stylistic Set 1, enable oldstyle figures and small capitals, and set paragraph spacing to 40.
  - For Indented Quote, turn Stylistic Set 1 on, turn Oldstyle Figures and Small Capitals off, and set Paragraph indent to 40.
  - Indent the Indented Quote by 48 px, activate smcp and onum, and drop ss01.
  - The Playfair quote should use small caps and tabular numerals, lose its first stylistic set, and have an indent of 40.
- name: task_h71
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Playfair Display}
  - {action: click, target: Merriweather The quick}
  - {action: click, target: Details}
  - {action: type, target: Paragraph spacing, value: '16'}
  goals:
  - The indented layer with hanging punctuation should be Merriweather Regular with 16px between paragraphs
  - Change Indented Quote's font to Merriweather and its paragraph spacing to 16.
  - Leave 16 px between paragraphs in the "Good typography" quote and set it in Merriweather.
  - Move the Playfair Display layer to Merriweather, with a paragraph spacing of 16.
  near_goals:
  - Change the indented layer with hanging punctuation to Georgia, paragraph spacing 16.
  - Change Indented Quote's font to Merriweather and its paragraph indent to 16.
  - Leave 16 px between paragraphs in the "Good typography" quote and set it in Montserrat.
  - Move the Playfair Display layer to Merriweather, with a paragraph spacing of 18.
- name: task_h73
  kind: compares
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Caption/Small}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  - {action: type, target: Max lines, value: '2'}
  goals:
  - Give the second biggest text the Caption/Small style and cut it off at two lines
  near_goals:
  - Apply Caption/Small to the largest text layer and truncate it at 2 lines.
- name: task_h75
  kind: compares
  steps:
  - {action: hover, target: Arabic Welcome}
  - {action: click, target: Hide, row: Arabic Welcome}
  - {action: hover, target: Hebrew Body}
  - {action: click, target: Lock, row: Hebrew Body}
  goals:
  - Of the two RTL layers, hide the bigger and lock the smaller
  near_goals:
  - Of the two RTL layers, lock the larger and hide the other.
- name: task_h77
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  - {action: click, target: Inter}
  - {action: click, target: Lato The quick}
  - {action: click, target: '%'}
  - {action: click, target: px}
  - {action: type, target: Line height, value: '24'}
  - {action: click, target: auto width}
  - {action: click, target: Details}
  - {action: type, target: Paragraph indent, value: '16'}
  goals:
  - Unlink Body Text's style and make it Lato Regular, auto width, 24px leading, 16px indent
  - Detach Body Text's style, then set its font to Lato, line height to 24 px, resizing to auto width and paragraph indent to 16.
  - Unlink Body Text from its style and make it auto-width Lato with a 16 px indent and 24 px leading.
  - The Body Text layer needs no linked style, an indent of 16, auto width, a 24 px line height and the Lato typeface.
  near_goals:
  - Detach Body Text's style; Lato Regular, line height 16px, indent 24, auto-width.
  - Detach Body Text's style, then set its font to Lato, line height to 16 px, resizing to auto width and paragraph indent to 24.
  - Unlink Body Text from its style and make it fixed-size Lato with a 16 px indent and 24 px leading.
  - The Code Sample layer needs no linked style, an indent of 16, auto width, a 24 px line height and the Lato typeface.
- name: task_1
  steps:
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Hello World}
  - {action: click, target: Create}
  goals:
  - Add text saying Hello World
  - Use New Text to create a layer reading "Hello World".
  - Add a text layer that says Hello World.
  - As a quick test, put 'Hello World' in a new text layer.
  near_goals:
  - Rename Page Title to 'Hello World'.
  - Use New Text to create a layer reading "Hello Team".
  - Delete the text layer that says Hello World.
  - As a quick test, put 'Hello World' in the Page Title layer.
- name: task_4
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: Body Text}
  - {action: type, target: Layer name, value: Main Body Copy}
  - {action: click, target: Rename}
  goals:
  - Body Text should be called Main Body Copy
  - Change the layer name of Body Text to "Main Body Copy".
  - The Body Text layer should be called Main Body Copy.
  - Relabel the layer starting "Figma is a collaborative design" as 'Main Body Copy'.
  near_goals:
  - Create a text layer 'Main Body Copy'.
  - Change the text content of Body Text to "Main Body Copy".
  - The Body Text layer should be called Main Body Text.
  - Relabel the layer starting "Welcome to the Design System" as 'Main Body Copy'.
- name: task_7
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Montserrat}
  - {action: click, target: Roboto The quick}
  goals:
  - Section header in Roboto please
  - Set the Section Header font to Roboto.
  - Swap Montserrat for Roboto on "Typography Settings".
  - Use the Roboto typeface in the Section Header layer.
  near_goals:
  - Make Roboto the default font.
  - Set the Section Header font to Poppins.
  - Swap Roboto for Montserrat on "Typography Settings".
  - Use the Roboto typeface in the Small Caps Header layer.
- name: task_8
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Bold}
  - {action: click, target: Extra Bold}
  goals:
  - Make the page title extra bold
  - Set the font style of Page Title to Extra Bold.
  - Take "Welcome to the Design System" from Bold to Extra Bold.
  - The Page Title needs more punch, so make it extra bold.
  near_goals:
  - Make the Page Title Semi Bold.
  - Set the font style of Page Title to Semi Bold.
  - Take "Welcome to the Design System" from Extra Bold to Bold.
  - The Section Header needs more punch, so make it extra bold.
- name: task_9
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: type, target: Size, value: '18'}
  goals:
  - Bump the Body Text layer to 18px
  - Set the size of the Body Text layer to 18 px.
  - Enlarge the type in Body Text to 18.
  - Give the "Figma is a collaborative design" layer a font size of 18.
  near_goals:
  - Set Body Text's line height to 18.
  - Set the size of the Body/Regular style to 18 px.
  - Enlarge the type in Body Text to 28.
  - Give the "Figma is a collaborative design" layer a line height of 18.
- name: task_10
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: type, target: Line height, value: '64'}
  goals:
  - 'Page title leading: 64px'
  - Enter 64 as the line height of Page Title.
  - Give "Welcome to the Design System" a leading of 64.
  - The Page Title looks cramped, so make its line height 64.
  near_goals:
  - Set the Page Title font size to 64.
  - Enter 64 as the font size of Page Title.
  - Give "Welcome to the Design System" a leading of 46.
  - The Section Header looks cramped, so make its line height 64.
- name: task_11
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: '%'}
  - {action: click, target: px}
  - {action: type, target: Line height, value: '24'}
  goals:
  - Give Body Text a fixed 24px line height instead of a percentage
  - Set the line height of Body Text to 24 px.
  - Body Text should use 24 pixel leading rather than a percentage.
  - On the body copy layer, switch line height to px and enter 24.
  near_goals:
  - Set Body Text line height to 24%.
  - Set the line height of Body Text to 24%.
  - Body Text should use 28 pixel leading rather than a percentage.
  - On the body copy layer, switch letter spacing to px and enter 24.
- name: task_12
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: type, target: Letter spacing, value: '0.05'}
  goals:
  - Track the section header out to 0.05 em
  - Change Section Header's letter spacing to 0.05.
  - Open up the tracking of "Typography Settings" to 0.05.
  - Space the letters of the Section Header by 0.05.
  near_goals:
  - Set Page Title letter spacing to 0.05 em.
  - Change Section Header's letter spacing to 0.02.
  - Open up the tracking of "What's New in v4.2" to 0.05.
  - Space the letters of the Section Header by 0.05 and make it 28 px.
- name: task_13
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: em}
  - {action: click, target: px, row: Letter spacing}
  - {action: type, target: Letter spacing, value: '1'}
  goals:
  - Put 1px between the letters of the code sample
  - Set the letter spacing of Code Sample to 1 px.
  - Put 1 pixel between the characters of the code snippet.
  - The JetBrains Mono layer should have its tracking in px, at 1.
  near_goals:
  - Set Code Sample letter spacing to 1 em.
  - Set the letter spacing of Code Sample to 1 em.
  - Put 1 pixel between the paragraphs of the code snippet.
  - The JetBrains Mono layer should have its tracking in px, at 2.
- name: task_14
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Justify}
  goals:
  - Justify the body text
  - Choose Justify as the alignment for Body Text.
  - Make the "Figma is a collaborative design" paragraph fully justified.
  - I want even edges, so justify the Body Text layer.
  near_goals:
  - Center the Body Text.
  - Choose Right as the alignment for Body Text.
  - Make the "Good typography is invisible" paragraph fully justified.
  - I want even edges, so justify and rename the Body Text layer.
- name: task_15
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Center}
  goals:
  - Center the page title
  - Set Page Title's alignment to Center.
  - Horizontally center "Welcome to the Design System".
  - The Page Title would look better centered; please do that.
  near_goals:
  - Center the Section Header
  - Set Page Title's alignment to Justify.
  - Vertically center "Welcome to the Design System".
  - The Section Header would look better centered; please do that.
- name: task_16
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: click, target: Bottom}
  goals:
  - Push the Call to Action text to the bottom of its box
  - Set Vertical align to Bottom on Call to Action.
  - Push the "Get Started" text to the bottom of its box.
  - Bottom-align the Call to Action layer.
  near_goals:
  - Align the Call to Action to the top.
  - Set Vertical align to Top on Call to Action.
  - Push the "Get Started" text to the right of its box.
  - Bottom-align the Copyright Notice layer.
- name: task_17
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: fixed}
  - {action: type, target: Width, value: '600'}
  - {action: type, target: Height, value: '300'}
  goals:
  - Fix the Body Text box at 600 wide by 300 tall
  - Set Body Text to fixed resizing with width 600 and height 300.
  - Make the Body Text box a fixed 300 px tall and 600 px wide.
  - The body copy needs a fixed frame of 600 by 300.
  near_goals:
  - Make Body Text fixed, width 300 and height 600.
  - Set Body Text to fixed resizing with width 300 and height 600.
  - Make the Call to Action box a fixed 300 px tall and 600 px wide.
  - The body copy needs a fixed frame of 600 by 200.
- name: task_18
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: auto width}
  goals:
  - Truncated Preview should get its width automatically
  - Choose auto width as the resizing for Truncated Preview.
  - Let the Truncated Preview box adjust its width to its text.
  - Put the extremely long Roboto layer in auto-width mode.
  near_goals:
  - Set Truncated Preview to auto-height.
  - Choose fixed as the resizing for Truncated Preview.
  - Let the Truncated Preview box adjust its height to its text.
  - Take the extremely long Roboto layer out of auto-width mode.
- name: task_19
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #2'}
  goals:
  - Underline the body text
  - Give Body Text the underline decoration.
  - Underline the paragraph that starts "Figma is a collaborative design".
  - Turn underlining on for the body copy layer.
  near_goals:
  - Cross out the Body Text
  - Give Body Text the strikethrough decoration.
  - Underline the paragraph that starts "This is an extremely long text".
  - Turn underlining off for the body copy layer.
- name: task_21
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: none}
  - {action: click, target: Uppercase}
  goals:
  - Page title in all caps
  near_goals:
  - Put the Page Title in small caps.
- name: task_22
  steps:
  - {action: click, target: Small Caps Header}
  - {action: click, target: T Typography}
  - {action: click, target: small-caps}
  - {action: click, target: Lowercase}
  goals:
  - Small Caps Header should be all lowercase letters
  - Set the letter case of Small Caps Header to Lowercase.
  - Show "Design Principles" in lowercase instead of small caps.
  - Make the Small Caps Header all lower case.
  near_goals:
  - Capitalize the Small Caps Header.
  - Set the letter case of Small Caps Header to Uppercase.
  - Show "Design Principles" in small caps instead of lowercase.
  - Make the Section Header all lower case.
- name: task_23
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Right to Left}
  goals:
  - Have Body Text run right to left
  - Set the direction of Body Text to Right to Left.
  - To test localisation, make the Body Text layer RTL.
  - The body copy should flow from right to left.
  near_goals:
  - Right-align the Body Text.
  - Set the direction of Body Text to Left to Right.
  - To test localisation, make the default direction RTL.
  - The body copy should flow from right to left and be justified.
- name: task_25
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph spacing, value: '24'}
  goals:
  - Leave 24px between Body Text's paragraphs
  - Enter 24 for Paragraph spacing on Body Text.
  - Leave 24 px between the paragraphs of the body copy.
  - The Body Text layer needs a paragraph gap of 24.
  near_goals:
  - Indent Body Text paragraphs by 24.
  - Enter 24 for Paragraph indent on Body Text.
  - Leave 42 px between the paragraphs of the body copy.
  - The Indented Quote layer needs a paragraph gap of 24.
- name: task_26
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph indent, value: '32'}
  goals:
  - Indent the body text's first lines by 32px
  - Change the paragraph indent of Body Text to 32 px.
  - Indent each paragraph of the body copy by 32.
  - Give the "Figma is a collaborative design" text a first-line indent of 32.
  near_goals:
  - Set Body Text paragraph spacing to 32.
  - Change the paragraph spacing of Body Text to 32 px.
  - Indent each paragraph of the body copy by 23.
  - Give the "Good typography is invisible" text a first-line indent of 32.
- name: task_27
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging punct}
  goals:
  - Let opening quotes hang outside the Body Text box
  - Turn on hanging punctuation for Body Text.
  - Let punctuation hang outside the margin in the body copy.
  - The Body Text layer should use hanging punctuation.
  near_goals:
  - Enable vertical trim on Body Text.
  - Turn off hanging punctuation for Body Text.
  - Let list markers hang outside the margin in the body copy.
  - The Page Title layer should use hanging punctuation.
- name: task_28
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: bulleted}
  - {action: click, target: Numbered}
  goals:
  - Use numbers instead of bullets in the feature list
  - Pick Numbered as the list style of Feature List.
  - Change the Feature List from bullets to numbers.
  - Number the items in the list that begins "Real-time collaboration".
  near_goals:
  - Remove the Feature List's list formatting.
  - Pick None as the list style of Feature List.
  - Change the Feature List from numbers to bullets.
  - Number the items in the list that begins "Starter - Free forever".
- name: task_30
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: List spacing, value: '8'}
  goals:
  - Space the feature list items 8px apart
  - Change the list spacing of Feature List to 8 px.
  - Leave a gap of 8 between the Feature List items.
  - Space the items of the "Real-time collaboration" list 8 px apart.
  near_goals:
  - Set Step Instructions list spacing to 8.
  - Change the letter spacing of Feature List to 8 px.
  - Leave a gap of 18 between the Feature List items.
  - Space the items of the "Real-time collaboration" list 8 px apart and number them.
- name: task_31
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging list}
  goals:
  - Hang the Pricing Tiers numbers outside the box
  - Turn on Hanging list for Pricing Tiers.
  - Make the Pricing Tiers a hanging list.
  - Activate hanging list markers on the "Starter - Free forever" layer.
  near_goals:
  - Enable hanging punctuation on Pricing Tiers.
  - Turn on Hanging punctuation for Pricing Tiers.
  - Make the Step Instructions a hanging list.
  - Deactivate hanging list markers on the "Starter - Free forever" layer.
- name: task_32
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Body Text should end in an ellipsis after five lines
  - Turn on truncation for Body Text and set Max lines to 5.
  - Cut the Body Text off after 5 lines.
  - Start truncating the body copy at 5 lines.
  near_goals:
  - Limit Truncated Preview to 5 lines.
  - Turn on truncation for Body Text and set Max lines to 3.
  - Cut the Truncated Preview off after 5 lines.
  - Stop truncating the body copy at 5 lines.
- name: task_35
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - Trim the space above and below the page title
  - Switch vertical trim on for Page Title.
  - Vertically trim the "Welcome to the Design System" heading.
  - The Page Title should have vertical trim.
  near_goals:
  - Enable truncation on Page Title.
  - Switch vertical trim off for Page Title.
  - Vertically center the "Welcome to the Design System" heading.
  - The Page Title and Section Header should have vertical trim.
- name: task_36
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - 'Variable Font Demo: vertical trim off'
  - Turn off vertical trim for Variable Font Demo.
  - Remove the vertical trimming from the variable fonts sample.
  - The Variable Font Demo should no longer use vertical trim.
  near_goals:
  - Enable vertical trim on Variable Font Demo.
  - Turn off vertical trim for Release Notes Header.
  - Add vertical trimming to the variable fonts sample.
  - The Variable Font Demo should no longer use hanging punctuation.
- name: task_37
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Letterforms}
  - {action: click, target: toggle switch, row: calt}
  goals:
  - No contextual alternates in the page title
  near_goals:
  - Disable standard ligatures on Page Title.
- name: task_38
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Numbers}
  - {action: click, target: toggle switch, row: zero}
  goals:
  - Zeros in the code sample shouldn't be slashed
  - Turn Slashed Zero off for Code Sample.
  - I don't want slashed zeros in the JetBrains Mono layer.
  - Deactivate the zero OpenType feature on the Code Sample.
  near_goals:
  - Enable slashed zero on Code Sample.
  - Turn Slashed Zero on for Code Sample.
  - I don't want ligatures in the JetBrains Mono layer.
  - Deactivate the zero OpenType feature on the Pricing Tiers.
- name: task_41
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: slnt, row: Slant, value: '-10'}
  goals:
  - Slant the Variable Font Demo to -10
  - Set slnt to -10 on Variable Font Demo.
  - Tilt the variable fonts sample with a slant of -10.
  - The Variable Font Demo's slant axis should be -10.
  near_goals:
  - Set Variable Font Demo's slant to 0.
  - Set slnt to -1 on Variable Font Demo.
  - Tilt the variable fonts sample with a slant of -10 and a weight of 900.
  - The Variable Font Demo's letter spacing should be -10.
- name: task_42
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: New Style}
  - {action: type, target: 'e.g., Heading/H1', value: Heading/H4}
  - {action: type, target: Optional description, value: Quaternary heading}
  - {action: click, target: Create}
  goals:
  - Add a style Heading/H4, described as Quaternary heading
  - Add a new style with the name "Heading/H4" and the description "Quaternary heading".
  - Define a text style described as Quaternary heading and call it Heading/H4.
  - We lack a fourth level, so create the style 'Heading/H4', described as 'Quaternary heading'.
  near_goals:
  - Rename Heading/H3 to 'Heading/H4' with the description 'Quaternary heading'.
  - Add a new style with the name "Quaternary heading" and the description "Heading/H4".
  - Define a text style described as Quaternary heading and call it Heading/H5.
  - We lack a fourth level, so create the style 'Heading/H4', described as 'Quaternary heading', and apply it to Section Header.
- name: task_45
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Body/Small}
  goals:
  - Use the small body style for the feature list
  - Apply the Body/Small style to Feature List.
  - Format the "Real-time collaboration" list with Body/Small.
  - Attach the Body/Small text style to the Feature List layer.
  near_goals:
  - Apply Body/Large to Feature List.
  - Apply the Body/Large style to Feature List.
  - Format the "Install the font file" list with Body/Small.
  - Detach the Body/Small text style from the Feature List layer.
- name: task_46
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  goals:
  - Unlink the page title from Heading/H1
  - Detach the text style from Page Title.
  - Unlink "Welcome to the Design System" from Heading/H1.
  - Disconnect the Heading/H1 style that the Page Title uses.
  near_goals:
  - Delete the Heading/H1 style.
  - Detach the text style from Body Text.
  - Link "Welcome to the Design System" to Heading/H1.
  - Delete the Heading/H1 style that the Page Title uses.
- name: task_47
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Playfair Display}
  - {action: click, target: Georgia The quick}
  goals:
  - Set the quote in Georgia
  - Set the font of Indented Quote to Georgia.
  - Use Georgia in place of Playfair Display for the quote.
  - Put "Good typography is invisible" in the Georgia typeface.
  near_goals:
  - Make Georgia the default font
  - Set the font of Indented Quote to Merriweather.
  - Use Playfair Display in place of Georgia for the quote.
  - Put "Good typography is invisible" in the Georgia typeface and turn off its hanging punctuation.
- name: task_50
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Inter}
  - {action: click, target: Roboto}
  goals:
  - New text should use Roboto
  - In Settings, choose Roboto as the font family.
  - Use Roboto as the typeface for new text by default.
  - Our default font should be Roboto rather than Inter.
  near_goals:
  - Change the Body Text font to Roboto.
  - In Settings, choose Poppins as the font family.
  - Use Roboto as the typeface for the Section Header.
  - Our default font should be Inter rather than Roboto.
- name: task_52
  steps:
  - {action: click, target: Settings}
  - {action: click, target: left}
  - {action: click, target: Center}
  goals:
  - Center new text by default
  - Set the default Alignment setting to Center.
  - Have new text centered by default.
  - Switch the default alignment from left to center.
  near_goals:
  - Set the default alignment to Justify.
  - Set the default Alignment setting to Right.
  - Have new text centered and right-to-left by default.
  - Switch the Page Title alignment from left to center.
- name: task_53
  steps:
  - {action: click, target: Settings}
  - {action: click, target: ltr}
  - {action: click, target: Right to Left}
  goals:
  - New layers should be RTL
  - In Settings, set Text direction to Right to Left.
  - We mostly design in Arabic, so make RTL the default direction.
  - New text layers should run right to left.
  near_goals:
  - Set the default alignment to Right.
  - In Settings, set Text direction to Left to Right.
  - We mostly design in Arabic, so make Right the default alignment.
  - The Body Text layer should run right to left.
- name: task_59
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: type, target: Width, value: '320'}
  goals:
  - Make the call to action 320 wide
  - Set the width of Call to Action to 320 px.
  - Make the "Get Started" button text box 320 wide.
  - Resize the Call to Action layer to 320 pixels across.
  near_goals:
  - Make the Call to Action 320 tall.
  - Set the height of Call to Action to 320 px.
  - Make the "Get Started" button text box 230 wide.
  - Resize the Truncated Preview layer to 320 pixels across.
- name: task_60
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: type, target: Height, value: '72'}
  goals:
  - Call to Action box should be 72px tall
  - Set the height of Call to Action to 72 px.
  - Make the "Get Started" button text box 72 tall.
  - The Button/Primary layer needs a box 72 pixels high.
  near_goals:
  - Set Call to Action line height to 72.
  - Set the line height of Call to Action to 72 px.
  - Make the "Get Started" button text box 72 wide.
  - The Button/Primary layer needs a box 76 pixels high.
- name: task_61
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging list}
  goals:
  - Keep the Feature List bullets inside the box, not hanging
  - Turn Hanging list off for Feature List.
  - The Feature List should stop being a hanging list.
  - Deactivate hanging markers on the "Real-time collaboration" list.
  near_goals:
  - Remove the bullets from Feature List.
  - Turn Hanging list on for Feature List.
  - The Feature List should stop being a bulleted list.
  - Deactivate hanging markers on the "Starter - Free forever" list.
- name: task_62
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging punct}
  goals:
  - Stop the quote marks hanging outside the Indented Quote box
  near_goals:
  - Remove the Indented Quote's indent.
- name: task_63
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Regular}
  - {action: click, target: Bold}
  goals:
  - New text should be bold by default
  - In Settings, set Font style to Bold.
  - Make new text bold by default.
  - Switch the default weight from Regular to Bold.
  near_goals:
  - Set the default font style to Medium.
  - In Settings, set Font style to Italic.
  - Make new text bold and centered by default.
  - Switch the default weight from Bold to Regular.
- name: task_64
  steps:
  - {action: click, target: Step Instructions}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: List spacing, value: '10'}
  goals:
  - Put 10px between the Step Instructions items
  - Change the list spacing of Step Instructions to 10 px.
  - Put 10 px between the steps of the "Install the font file" list.
  - The Step Instructions need a list spacing of 10.
  near_goals:
  - Set Feature List's list spacing to 10.
  - Change the list spacing of Feature List to 10 px.
  - Put 12 px between the steps of the "Install the font file" list.
  - The Step Instructions need a paragraph indent of 10.
