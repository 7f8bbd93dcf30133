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
  near_goals:
  - Post "The island is closed during nesting season." on Gull Island's talk page with the summary "closure notice".
  - Gull Island, new content 'closure notice', edit summary 'The island is closed during nesting season.'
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
  near_goals:
  - Set the text of St Brannock Church to "Built in 1862, now a concert hall." as a minor edit.
  - Rewrite the corn exchange article as Built in 1862, now a concert hall. Don't mark it minor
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
  near_goals:
  - Replace River Aller's text with "The Aller is 31 km long." and watch the page.
  - The river article should just say The Aller is 46 km long. Keep it off my watchlist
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
  near_goals:
  - Set my signature to "Alex Morgan".
  - Change my username to Alex Morgan
- name: '9'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'New signature:', value: Alex M.}
  - {action: click, target: Save}
  goals:
  - Change my signature to "Alex M."
  - I want my talk posts signed Alex M.
  - In Preferences, enter Alex M. as the new signature and save.
  near_goals:
  - Change my real name to "Alex M."
  - I want my talk posts signed A. Morgan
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
  near_goals:
  - Stop marking my edits minor by default
  - Hide minor edits from recent changes.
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
  near_goals:
  - Hide bot edits from the watchlist in my preferences.
  - I never want to see minor changes in Recent changes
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
  near_goals:
  - Replace the Gull Island article with "The area figure needs a source."
  - 'Leave a note on River Aller''s talk page: The area figure needs a source.'
- name: '16'
  steps:
  - {action: click, target: Mark this page as patrolled}
  goals:
  - Mark the Main Page as patrolled.
  - I've reviewed the front page, flag it patrolled
  - patrol the main page
  near_goals:
  - Protect the Main Page.
  - patrol the Gull Island page
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Great Flood of 1953}
  - {action: click, target: View history}
  goals:
  - View the history of Great Flood of 1953.
  - Show me past revisions of the flood article
  - edit history for the 1953 flood
  near_goals:
  - Revert the last revision of the flood article
  - View the history of Herring Festival.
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
