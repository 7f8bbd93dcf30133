# Model-labelled. README.md names the application.
application: mediawiki
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Gull Island}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The island is closed during nesting season.}
  - {action: type, target: 'Summary:', value: closure notice}
  - {action: click, target: Save changes}
  goals:
  - Replace the text of Gull Island with "The island is closed during nesting season." and the summary "closure notice".
  - 'Make the Gull Island article read: The island is closed during nesting season. Describe the edit as closure notice'
  - Gull Island, new content 'The island is closed during nesting season.', edit summary 'closure notice'
  - Edit Gull Island to read "The island is closed during nesting season." and give the summary "closure notice".
  - With the edit note 'closure notice', overwrite the Gull Island article with 'The island is closed during nesting season.'
  - Rewrite the Gull Island page as "The island is closed during nesting season.", describing the change as closure notice.
  near_goals:
  - Post "The island is closed during nesting season." on Gull Island's talk page with the summary "closure notice".
  - Gull Island, new content 'closure notice', edit summary 'The island is closed during nesting season.'
  - Edit Gull Island to read "The island is open during nesting season." and give the summary "closure notice".
  - With the edit note 'closure notice', overwrite the Gull Island talk page with 'The island is closed during nesting season.'
  - Rewrite the Gull Island page as "The island is closed during nesting season.", describing the change as closure notice and marking it minor.
- name: '2'
  steps:
  - {action: click, target: Corn Exchange}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: 'Built in 1862, now a concert hall.'}
  - {action: check, target: This is a minor edit, value: 'on'}
  - {action: click, target: Save changes}
  goals:
  - Set the text of Corn Exchange to "Built in 1862, now a concert hall." as a minor edit.
  - Rewrite the corn exchange article as Built in 1862, now a concert hall. Mark it minor
  - Open Corn Exchange, edit, overwrite with 'Built in 1862, now a concert hall.', tick minor edit and save.
  - Make a minor edit to Corn Exchange so that it reads "Built in 1862, now a concert hall."
  - Overwrite the Corn Exchange article with 'Built in 1862, now a concert hall.' and flag the change as minor.
  - Save "Built in 1862, now a concert hall." as the whole content of Corn Exchange, marked as a minor change.
  near_goals:
  - Set the text of St Brannock Church to "Built in 1862, now a concert hall." as a minor edit.
  - Rewrite the corn exchange article as Built in 1862, now a concert hall. Don't mark it minor
  - Make a minor edit to Corn Exchange so that it reads "Built in 1826, now a concert hall."
  - Overwrite the Corn Exchange article with 'Built in 1862, now a concert hall.' and do not flag the change as minor.
  - Save "Built in 1862, now a concert hall." as the whole content of Gull Island, marked as a minor change.
- name: '3'
  steps:
  - {action: click, target: River Aller}
  - {action: click, target: Edit, row: Read}
  - {action: type, target: Wikitext source editor, value: The Aller is 31 km long.}
  - {action: check, target: Watch this page, value: 'off'}
  - {action: click, target: Save changes}
  goals:
  - Replace River Aller's text with "The Aller is 31 km long." without watching the page.
  - The river article should just say The Aller is 31 km long. Keep it off my watchlist
  - 'River Aller: overwrite with ''The Aller is 31 km long.'', Watch this page unticked'
  - Edit River Aller to read "The Aller is 31 km long." and untick Watch this page.
  - Keeping it off my watchlist, overwrite the River Aller article with 'The Aller is 31 km long.'
  - Rewrite the River Aller page as "The Aller is 31 km long."; I don't want to follow it afterwards.
  near_goals:
  - Replace River Aller's text with "The Aller is 31 km long." and watch the page.
  - The river article should just say The Aller is 46 km long. Keep it off my watchlist
  - Edit River Aller to read "The Aller is 31 km long." and tick Watch this page.
  - Keeping it off my watchlist, overwrite the River Aller article with 'The Aller is 13 km long.'
  - Rewrite the River Aller talk page as "The Aller is 31 km long."; I don't want to follow it afterwards.
- name: '4'
  steps:
  - {action: click, target: Samuel Trent}
  - {action: click, target: Watch}
  goals:
  - Watch the page Samuel Trent.
  - Put Samuel Trent on my watchlist
  - I want to follow changes to the Samuel Trent article.
  near_goals:
  - Take Samuel Trent off my watchlist
  - Protect the page Samuel Trent.
- name: '8'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'Real name: Real name is optional. If provided, it may', value: Alex Morgan}
  - {action: click, target: Save}
  goals:
  - Set my real name to "Alex Morgan".
  - Put Alex Morgan in my profile as my actual name
  - 'preferences: real name Alex Morgan'
  - In Preferences, enter Alex Morgan as my real name.
  - I want credit for my work, so save 'Alex Morgan' as my real name.
  - Put the full name "Alex Morgan" in my account settings.
  near_goals:
  - Set my signature to "Alex Morgan".
  - Change my username to Alex Morgan
  - In Preferences, enter Alex Morgan as my signature.
  - I want credit for my work, so save 'Alex Moran' as my real name.
  - Put the full name "Alex Morgan" and a new email in my account settings.
- name: '9'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: Alex M.}
  - {action: click, target: Save}
  goals:
  - Change my signature to "Alex M."
  - I want my talk posts signed Alex M.
  - In Preferences, enter Alex M. as the new signature and save.
  - In Preferences, set my new signature to "Alex M."
  - Have my talk page comments signed 'Alex M.' from now on.
  - Use Alex M. as my wiki signature.
  near_goals:
  - Change my real name to "Alex M."
  - I want my talk posts signed A. Morgan
  - In Preferences, set my real name to "Alex M."
  - Have my talk page comments signed 'Alex P.' from now on.
  - Use Alex M. as my wiki signature and treat it as wikitext.
- name: '10'
  steps:
  - {action: click, target: Preferences}
  - {action: check, target: She edits wiki pages, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Choose "She edits wiki pages" in my preferences.
  - Have the wiki refer to me as she
  - use feminine pronouns for me
  near_goals:
  - Have the wiki refer to me as he
  - use gender-neutral pronouns for me
- name: '11'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Editing}
  - {action: check, target: Mark all edits minor by default, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on "Mark all edits minor by default".
  - My edits should count as minor unless I say otherwise
  - I mostly fix typos, so make minor the default for my edits.
  - In the Editing preferences, tick "Mark all edits minor by default".
  - I mostly fix typos, so have my edits flagged as minor automatically.
  - Make minor the default for every edit of mine.
  near_goals:
  - Stop marking my edits minor by default
  - Hide minor edits from recent changes.
  - In the Editing preferences, untick "Mark all edits minor by default".
  - I mostly fix typos, so have my edits previewed automatically.
  - Make minor the default for every edit of mine and hide such edits from my watchlist.
- name: '13'
  steps:
  - {action: click, target: Preferences}
  - {action: click, target: Watchlist}
  - {action: check, target: Hide minor edits from the watchlist, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Hide minor edits from the watchlist in my preferences.
  - I never want to see minor changes on my watchlist
  - Preferences, Watchlist tab, tick hide minor edits, save.
  - Enable the preference "Hide minor edits from the watchlist".
  - Change my settings so that my watchlist stops showing minor changes.
  - There is too much noise, so always leave minor edits out of my watchlist.
  near_goals:
  - Hide bot edits from the watchlist in my preferences.
  - I never want to see minor changes in Recent changes
  - Enable the preference "Hide bot edits from the watchlist".
  - Change my settings so that my watchlist starts showing minor changes.
  - There is too much noise, so always leave minor edits out of recent changes.
- name: '15'
  steps:
  - {action: click, target: Gull Island}
  - {action: click, target: Discussion}
  - {action: type, target: Wikitext source editor, value: The area figure needs a source.}
  - {action: click, target: Save page}
  goals:
  - Create the discussion page of Gull Island with "The area figure needs a source."
  - 'Leave a note on Gull Island''s talk page: The area figure needs a source.'
  - start Talk:Gull Island with 'The area figure needs a source.'
  - Create Talk:Gull Island with the text "The area figure needs a source."
  - Start the talk page for Gull Island by writing 'The area figure needs a source.'
  - I doubt a number, so put "The area figure needs a source." on Gull Island's discussion page.
  near_goals:
  - Replace the Gull Island article with "The area figure needs a source."
  - 'Leave a note on River Aller''s talk page: The area figure needs a source.'
  - Create Talk:Corn Exchange with the text "The area figure needs a source."
  - Start the talk page for Gull Island by writing 'The height figure needs a source.'
  - I doubt a number, so put "The area figure needs a source." on Gull Island's article page.
- name: '16'
  steps:
  - {action: click, target: Mark this page as patrolled}
  goals:
  - Mark the Main Page as patrolled.
  - I've reviewed the front page, flag it patrolled
  - patrol the main page
  - On the Main Page, mark the page as patrolled.
  - I have checked the wiki's front page, so flag it as patrolled.
  - Patrol the Main Page.
  near_goals:
  - Protect the Main Page.
  - patrol the Gull Island page
  - On the Main Page, mark the page as protected.
  - I have checked the Gull Island page, so flag it as patrolled.
  - Patrol and watch the Main Page.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Great Flood of 1953}
  - {action: click, target: View history}
  goals:
  - View the history of Great Flood of 1953.
  - Show me past revisions of the flood article
  - edit history for the 1953 flood
  - Open the revision history of the Great Flood of 1953 page.
  - Show me who has edited the article on the 1953 flood.
  - List the past edits to "Great Flood of 1953".
  near_goals:
  - Revert the last revision of the flood article
  - View the history of Herring Festival.
  - Open the discussion of the Great Flood of 1953 page.
  - Show me who has edited the article on the River Aller.
  - Revert the past edits to "Great Flood of 1953".
- name: '18'
  kind: visit
  steps:
  - {action: click, target: Eastmere Lighthouse}
  - {action: click, target: What links here}
  goals:
  - Open "What links here" for Eastmere Lighthouse.
  - List the pages that point to the lighthouse article
  - lighthouse backlinks
  near_goals:
  - List the pages that point to the Corn Exchange article
  - Open "Page information" for Eastmere Lighthouse.
- name: '19'
  kind: visit
  steps:
  - {action: click, target: Recent changes}
  goals:
  - Open Recent changes.
  - Show the latest edits on the wiki
  - I've been away, bring up what was changed lately across the site.
  near_goals:
  - Open my watchlist.
  - Show only my own contributions
