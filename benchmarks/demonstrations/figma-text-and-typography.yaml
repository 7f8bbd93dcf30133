# Model-labelled. README.md names the application.
application: figma-text-and-typography
demonstrations:
- name: task_e1
  steps:
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Hide, row: Copyright Notice}
  goals:
  - Make the copyright line invisible
  near_goals:
  - Lock the Copyright Notice layer.
- name: task_5
  steps:
  - {action: hover, target: Copyright Notice}
  - {action: click, target: Hide, row: Copyright Notice}
  goals:
  - Make the copyright line invisible
  near_goals:
  - Lock the Copyright Notice layer.
- name: task_e2
  steps:
  - {action: hover, target: Page Title}
  - {action: click, target: Lock, row: Page Title}
  goals:
  - Protect the page title from accidental edits
  near_goals:
  - Hide the Page Title layer
- name: task_6
  steps:
  - {action: hover, target: Page Title}
  - {action: click, target: Lock, row: Page Title}
  goals:
  - Protect the page title from accidental edits
  near_goals:
  - Hide the Page Title layer
- name: task_e3
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Center}
  goals:
  - The section header text should sit in the middle horizontally
  near_goals:
  - Right-align the Section Header.
- name: task_e4
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart quotes switch active knob}
  goals:
  - Stop converting my straight quotes to curly ones
  near_goals:
  - Turn off smart symbols.
- name: task_48
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart quotes switch active knob}
  goals:
  - Stop converting my straight quotes to curly ones
  near_goals:
  - Turn off smart symbols.
- name: task_e5
  steps:
  - {action: click, target: Strikethrough Example}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #1'}
  goals:
  - Strikethrough Example shouldn't be crossed out any more
  near_goals:
  - Delete the Strikethrough Example layer.
- name: task_20
  steps:
  - {action: click, target: Strikethrough Example}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #1'}
  goals:
  - Strikethrough Example shouldn't be crossed out any more
  near_goals:
  - Delete the Strikethrough Example layer.
- name: task_e6
  steps:
  - {action: click, target: Settings}
  - {action: click, target: English (US)}
  - {action: click, target: French}
  goals:
  - Spellcheck in French, please
  near_goals:
  - Set the spellchecker to German
- name: task_54
  steps:
  - {action: click, target: Settings}
  - {action: click, target: English (US)}
  - {action: click, target: French}
  goals:
  - Spellcheck in French, please
  near_goals:
  - Set the spellchecker to German
- name: task_e7
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - Use bullets instead of numbers for the pricing tiers
  near_goals:
  - Remove list formatting from Pricing Tiers.
- name: task_65
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: numbered}
  - {action: click, target: Bulleted}
  goals:
  - Use bullets instead of numbers for the pricing tiers
  near_goals:
  - Remove list formatting from Pricing Tiers.
- name: task_e8
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #2'}
  goals:
  - Put a line under the page title text
  near_goals:
  - Strike through the Page Title.
- name: task_e9
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle snap grid switch active knob}
  goals:
  - I don't want things snapping to the grid
  near_goals:
  - Turn snap to grid on.
- name: task_55
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle snap grid switch active knob}
  goals:
  - I don't want things snapping to the grid
  near_goals:
  - Turn snap to grid on.
- name: task_e10
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: click, target: uppercase}
  - {action: click, target: None}
  goals:
  - Call to Action shouldn't be all caps; reset its case to none
  near_goals:
  - Make the Call to Action lowercase.
- name: task_e11
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle font preview switch active knob}
  goals:
  - No more font previews when I hover
  near_goals:
  - Switch off grid snapping in settings
- name: task_56
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle font preview switch active knob}
  goals:
  - No more font previews when I hover
  near_goals:
  - Switch off grid snapping in settings
- name: task_e12
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - Stop trimming the space above and below the release notes header
  near_goals:
  - Turn off vertical trim on the Variable Font Demo.
- name: task_e14
  steps:
  - {action: click, target: Settings}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New text should start at 14px
  near_goals:
  - Make the Body Text 14px.
- name: task_51
  steps:
  - {action: click, target: Settings}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New text should start at 14px
  near_goals:
  - Make the Body Text 14px.
- name: task_e15
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  goals:
  - Unlink Section Header from its text style
  near_goals:
  - Delete the style that Section Header uses.
- name: task_e16
  steps:
  - {action: click, target: Arabic Welcome}
  - {action: click, target: T Typography}
  - {action: click, target: Left to Right}
  goals:
  - Make the Arabic greeting run LTR
  near_goals:
  - Make Hebrew Body run left to right
- name: task_24
  steps:
  - {action: click, target: Arabic Welcome}
  - {action: click, target: T Typography}
  - {action: click, target: Left to Right}
  goals:
  - Make the Arabic greeting run LTR
  near_goals:
  - Make Hebrew Body run left to right
- name: task_e17
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  goals:
  - Show the whole text of Truncated Preview with no ellipsis
  near_goals:
  - Limit Truncated Preview to 1 line.
- name: task_33
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  goals:
  - Show the whole text of Truncated Preview with no ellipsis
  near_goals:
  - Limit Truncated Preview to 1 line.
- name: task_e18
  steps:
  - {action: click, target: Settings}
  - {action: click, target: blue toggle smart symbols switch active knob}
  goals:
  - Stop turning things like (c) into symbols automatically
  near_goals:
  - Disable smart quotes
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
  near_goals:
  - Convert Pricing Tiers to a bulleted list.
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
  near_goals:
  - Rename Body Text to 'Introduction' and center it.
- name: task_m2
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Inter}
  - {action: click, target: Montserrat The quick}
  goals:
  - I'd like the page title in bold Montserrat
  near_goals:
  - Switch the Page Title to Montserrat Light.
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
  near_goals:
  - Make the Feature List numbered with paragraph spacing 8.
- name: task_m4
  steps:
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Terms and Conditions}
  - {action: click, target: Create}
  goals:
  - Add some text reading Terms and Conditions
  near_goals:
  - Create a text style named 'Terms and Conditions'.
- name: task_m5
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: JetBrains Mono}
  - {action: click, target: Fira Code The quick}
  goals:
  - Use Fira Code for the code snippet
  near_goals:
  - Use Source Code Pro for the Code Sample
- name: task_m6
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph spacing, value: '24'}
  - {action: type, target: Paragraph indent, value: '20'}
  goals:
  - 'Body Text: 24px between paragraphs, first line indented 20px'
  near_goals:
  - Set Body Text paragraph spacing to 20 and indent to 24.
- name: task_m7
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Inter}
  - {action: click, target: Roboto}
  - {action: click, target: '16'}
  - {action: click, target: 14px}
  goals:
  - New layers should start out as 14px Roboto
  near_goals:
  - Change the default font to Roboto and the default size to 18.
- name: task_m8
  steps:
  - {action: click, target: Release Notes Header}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Heading/H3}
  goals:
  - Style the release notes header as an H3
  near_goals:
  - Apply Heading/H2 to the Release Notes Header.
- name: task_m9
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Let Truncated Preview show five lines before it's cut off
  near_goals:
  - Cut Truncated Preview off after 2 lines
- name: task_34
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Let Truncated Preview show five lines before it's cut off
  near_goals:
  - Cut Truncated Preview off after 2 lines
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
  near_goals:
  - Switch the Indented Quote to Georgia and remove its indent.
- name: task_m11
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/Display}
  - {action: click, target: Delete}
  goals:
  - Get rid of the display heading style
  near_goals:
  - Delete the Heading/H3 text style.
- name: task_43
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Heading/Display}
  - {action: click, target: Delete}
  goals:
  - Get rid of the display heading style
  near_goals:
  - Delete the Heading/H3 text style.
- name: task_m12
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '700'}
  goals:
  - Push the wght axis of Variable Font Demo up to 700
  near_goals:
  - Set the Variable Font Demo weight to 300.
- name: task_40
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '700'}
  goals:
  - Push the wght axis of Variable Font Demo up to 700
  near_goals:
  - Set the Variable Font Demo weight to 300.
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
  near_goals:
  - Switch the Call to Action to auto-height.
- name: task_m17
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: type, target: Size, value: '28'}
  - {action: type, target: Letter spacing, value: '0.05'}
  goals:
  - 'Section Header: 28px type, 0.05 em tracking'
  near_goals:
  - Set the Section Header's line height to 28 and letter spacing to 0.05 em.
- name: task_m18
  steps:
  - {action: click, target: Settings}
  - {action: click, target: left}
  - {action: click, target: Center}
  - {action: click, target: ltr}
  - {action: click, target: Right to Left}
  goals:
  - New text should be centered and right-to-left by default
  near_goals:
  - Set the default alignment to right and default direction to RTL.
- name: task_m19
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Stylistic Sets}
  - {action: click, target: toggle switch, row: ss01}
  goals:
  - Turn on ss01 for the page title
  near_goals:
  - Enable Stylistic Set 2 on the Page Title.
- name: task_39
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Stylistic Sets}
  - {action: click, target: toggle switch, row: ss01}
  goals:
  - Turn on ss01 for the page title
  near_goals:
  - Enable Stylistic Set 2 on the Page Title.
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
  near_goals:
  - Change the Body/Large style's font size to 18.
- name: task_44
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Edit style, row: Body/Regular}
  - {action: type, target: Font size, value: '18'}
  - {action: click, target: Save Changes}
  goals:
  - Bump the regular body style up to 18px
  near_goals:
  - Change the Body/Large style's font size to 18.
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
  near_goals:
  - Add a layer 'Subscribe to our newsletter' in Poppins Bold 16px, right-aligned, uppercase.
- name: task_h10
  steps:
  - {action: click, target: Copyright Notice}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: Remove link, row: '"Privacy Policy"'}
  - {action: click, target: Remove link}
  goals:
  - The copyright line shouldn't link anywhere
  near_goals:
  - Remove only the Privacy Policy link from the Copyright Notice.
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
  near_goals:
  - Enable vertical trim on Page Title and Body Text.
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
  near_goals:
  - Apply Label/Overline to the Section Header.
- name: task_h16
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: Delete style, row: Body/Small}
  - {action: click, target: Delete}
  - {action: click, target: Delete style, row: Body/Large}
  - {action: click, target: Delete}
  goals:
  - Remove the small and large body styles
  near_goals:
  - Delete the Body/Small and Body/Regular styles.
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
  near_goals:
  - Give Indented Quote a new style 'Quote/Block' at 28px with 18px line height.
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
  near_goals:
  - Apply Body/Small to Strikethrough Example, then underline it.
- name: task_h33
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: none}
  - {action: click, target: Capitalize}
  goals:
  - Capitalize each word in the layer set in Playfair Display
  near_goals:
  - Make the Playfair Display layer uppercase.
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
  near_goals:
  - Set defaults to Playfair Display at 32, then create a layer 'Hero Title'.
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
  near_goals:
  - Rename the DM Sans layer to 'New Features' and change it to Lato Bold.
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
  near_goals:
  - Match the spelling language to the bold RTL layer, then lock that layer.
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
  near_goals:
  - Delete Heading/H1 and apply Heading/H2 to the layers that used it.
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
  near_goals:
  - Create a style 'Serif/Quote' from the monospace layer and apply it there.
- name: task_h57
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: wght, row: Weight, value: '900'}
  - {action: type, target: slnt, row: Slant, value: '-10'}
  goals:
  - 'Variable Font Demo: highest weight value, lowest slant value'
  near_goals:
  - Set Variable Font Demo's weight to its minimum and slant to its maximum.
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
  near_goals:
  - On Indented Quote disable Stylistic Set 1, enable oldstyle figures and small capitals, and set paragraph spacing to 40.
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
  near_goals:
  - Change the indented layer with hanging punctuation to Georgia, paragraph spacing 16.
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
  near_goals:
  - Detach Body Text's style; Lato Regular, line height 16px, indent 24, auto-width.
- name: task_1
  steps:
  - {action: click, target: New Text}
  - {action: type, target: Type something, value: Hello World}
  - {action: click, target: Create}
  goals:
  - Add text saying Hello World
  near_goals:
  - Rename Page Title to 'Hello World'.
- name: task_4
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: Body Text}
  - {action: type, target: Layer name, value: Main Body Copy}
  - {action: click, target: Rename}
  goals:
  - Body Text should be called Main Body Copy
  near_goals:
  - Create a text layer 'Main Body Copy'.
- name: task_7
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: click, target: Montserrat}
  - {action: click, target: Roboto The quick}
  goals:
  - Section header in Roboto please
  near_goals:
  - Make Roboto the default font.
- name: task_8
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Bold}
  - {action: click, target: Extra Bold}
  goals:
  - Make the page title extra bold
  near_goals:
  - Make the Page Title Semi Bold.
- name: task_9
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: type, target: Size, value: '18'}
  goals:
  - Bump the Body Text layer to 18px
  near_goals:
  - Set Body Text's line height to 18.
- name: task_10
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: type, target: Line height, value: '64'}
  goals:
  - 'Page title leading: 64px'
  near_goals:
  - Set the Page Title font size to 64.
- name: task_11
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: '%'}
  - {action: click, target: px}
  - {action: type, target: Line height, value: '24'}
  goals:
  - Give Body Text a fixed 24px line height instead of a percentage
  near_goals:
  - Set Body Text line height to 24%.
- name: task_12
  steps:
  - {action: click, target: Section Header}
  - {action: click, target: T Typography}
  - {action: type, target: Letter spacing, value: '0.05'}
  goals:
  - Track the section header out to 0.05 em
  near_goals:
  - Set Page Title letter spacing to 0.05 em.
- name: task_13
  steps:
  - {action: click, target: Code Sample}
  - {action: click, target: T Typography}
  - {action: click, target: em}
  - {action: click, target: px, row: Letter spacing}
  - {action: type, target: Letter spacing, value: '1'}
  goals:
  - Put 1px between the letters of the code sample
  near_goals:
  - Set Code Sample letter spacing to 1 em.
- name: task_14
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Justify}
  goals:
  - Justify the body text
  near_goals:
  - Center the Body Text.
- name: task_15
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Center}
  goals:
  - Center the page title
  near_goals:
  - Center the Section Header
- name: task_16
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: click, target: Bottom}
  goals:
  - Push the Call to Action text to the bottom of its box
  near_goals:
  - Align the Call to Action to the top.
- name: task_17
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: fixed}
  - {action: type, target: Width, value: '600'}
  - {action: type, target: Height, value: '300'}
  goals:
  - Fix the Body Text box at 600 wide by 300 tall
  near_goals:
  - Make Body Text fixed, width 300 and height 600.
- name: task_18
  steps:
  - {action: click, target: Truncated Preview}
  - {action: click, target: T Typography}
  - {action: click, target: auto width}
  goals:
  - Truncated Preview should get its width automatically
  near_goals:
  - Set Truncated Preview to auto-height.
- name: task_19
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: 'Ab #2'}
  goals:
  - Underline the body text
  near_goals:
  - Cross out the Body Text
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
  near_goals:
  - Capitalize the Small Caps Header.
- name: task_23
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Right to Left}
  goals:
  - Have Body Text run right to left
  near_goals:
  - Right-align the Body Text.
- name: task_25
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph spacing, value: '24'}
  goals:
  - Leave 24px between Body Text's paragraphs
  near_goals:
  - Indent Body Text paragraphs by 24.
- name: task_26
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: Paragraph indent, value: '32'}
  goals:
  - Indent the body text's first lines by 32px
  near_goals:
  - Set Body Text paragraph spacing to 32.
- name: task_27
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging punct}
  goals:
  - Let opening quotes hang outside the Body Text box
  near_goals:
  - Enable vertical trim on Body Text.
- name: task_28
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: bulleted}
  - {action: click, target: Numbered}
  goals:
  - Use numbers instead of bullets in the feature list
  near_goals:
  - Remove the Feature List's list formatting.
- name: task_30
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: List spacing, value: '8'}
  goals:
  - Space the feature list items 8px apart
  near_goals:
  - Set Step Instructions list spacing to 8.
- name: task_31
  steps:
  - {action: click, target: Pricing Tiers}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging list}
  goals:
  - Hang the Pricing Tiers numbers outside the box
  near_goals:
  - Enable hanging punctuation on Pricing Tiers.
- name: task_32
  steps:
  - {action: click, target: Body Text}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle truncation}
  - {action: type, target: Max lines, value: '5'}
  goals:
  - Body Text should end in an ellipsis after five lines
  near_goals:
  - Limit Truncated Preview to 5 lines.
- name: task_35
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - Trim the space above and below the page title
  near_goals:
  - Enable truncation on Page Title.
- name: task_36
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle vertical trim}
  goals:
  - 'Variable Font Demo: vertical trim off'
  near_goals:
  - Enable vertical trim on Variable Font Demo.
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
  near_goals:
  - Enable slashed zero on Code Sample.
- name: task_41
  steps:
  - {action: click, target: Variable Font Demo}
  - {action: click, target: T Typography}
  - {action: click, target: Variable}
  - {action: type, target: slnt, row: Slant, value: '-10'}
  goals:
  - Slant the Variable Font Demo to -10
  near_goals:
  - Set Variable Font Demo's slant to 0.
- name: task_42
  steps:
  - {action: click, target: Text Styles}
  - {action: click, target: New Style}
  - {action: type, target: 'e.g., Heading/H1', value: Heading/H4}
  - {action: type, target: Optional description, value: Quaternary heading}
  - {action: click, target: Create}
  goals:
  - Add a style Heading/H4, described as Quaternary heading
  near_goals:
  - Rename Heading/H3 to 'Heading/H4' with the description 'Quaternary heading'.
- name: task_45
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Apply style}
  - {action: click, target: Body/Small}
  goals:
  - Use the small body style for the feature list
  near_goals:
  - Apply Body/Large to Feature List.
- name: task_46
  steps:
  - {action: click, target: Page Title}
  - {action: click, target: T Typography}
  - {action: click, target: Detach}
  goals:
  - Unlink the page title from Heading/H1
  near_goals:
  - Delete the Heading/H1 style.
- name: task_47
  steps:
  - {action: click, target: Indented Quote}
  - {action: click, target: T Typography}
  - {action: click, target: Playfair Display}
  - {action: click, target: Georgia The quick}
  goals:
  - Set the quote in Georgia
  near_goals:
  - Make Georgia the default font
- name: task_50
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Inter}
  - {action: click, target: Roboto}
  goals:
  - New text should use Roboto
  near_goals:
  - Change the Body Text font to Roboto.
- name: task_52
  steps:
  - {action: click, target: Settings}
  - {action: click, target: left}
  - {action: click, target: Center}
  goals:
  - Center new text by default
  near_goals:
  - Set the default alignment to Justify.
- name: task_53
  steps:
  - {action: click, target: Settings}
  - {action: click, target: ltr}
  - {action: click, target: Right to Left}
  goals:
  - New layers should be RTL
  near_goals:
  - Set the default alignment to Right.
- name: task_59
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: type, target: Width, value: '320'}
  goals:
  - Make the call to action 320 wide
  near_goals:
  - Make the Call to Action 320 tall.
- name: task_60
  steps:
  - {action: click, target: Call to Action}
  - {action: click, target: T Typography}
  - {action: type, target: Height, value: '72'}
  goals:
  - Call to Action box should be 72px tall
  near_goals:
  - Set Call to Action line height to 72.
- name: task_61
  steps:
  - {action: click, target: Feature List}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: click, target: toggle hanging list}
  goals:
  - Keep the Feature List bullets inside the box, not hanging
  near_goals:
  - Remove the bullets from Feature List.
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
  near_goals:
  - Set the default font style to Medium.
- name: task_64
  steps:
  - {action: click, target: Step Instructions}
  - {action: click, target: T Typography}
  - {action: click, target: Details}
  - {action: type, target: List spacing, value: '10'}
  goals:
  - Put 10px between the Step Instructions items
  near_goals:
  - Set Feature List's list spacing to 10.
