# The words by which a GET is known to read. A word that is missing here and from the dictionary counts as a write.
# Case and accents are ignored. In a script with no spaces, a word is found at the start or the end of a label.

# They show something, or open a form.
viewing: >-
  view show display see list browse explore discover manage get fetch load find search lookup query
  filter sort preview compare diff inspect download export print edit new compose details detail info more less next
  previous prev back first last older newer expand collapse go goto visit learn autocomplete suggest suggestions
  eye pencil pen chevron angle magnifier
  anzeigen ansehen bearbeiten suchen suche filtern sortieren weiter zurück mehr neu neue neuer neues vorschau
  herunterladen drucken nächste vorherige
  voir afficher consulter modifier éditer rechercher recherche chercher filtrer trier suivant suivante précédent
  précédente retour nouveau nouvel nouvelle aperçu télécharger imprimer détail détails
  ver mostrar editar buscar búsqueda filtrar ordenar siguiente anterior volver más nuevo nueva detalle detalles
  descargar imprimir visualizar exibir pesquisar pesquisa próximo próxima seguinte voltar mais novo nova detalhes baixar
  vedi visualizza mostra modifica cerca filtra ordina avanti successivo successiva precedente indietro nuovo nuova
  dettagli dettaglio scarica anteprima
  bekijken bekijk tonen bewerken bewerk wijzigen zoeken volgende vorige terug meer nieuw nieuwe downloaden
  visa redigera sök nästa föregående tillbaka ny nytt vis rediger søg søk neste næste forrige
  näytä muokkaa hae seuraava edellinen uusi
  pokaż zobacz edytuj szukaj podgląd następna następny poprzednia poprzedni dalej wróć powrót więcej nowy nowa nowe
  szczegóły pobierz zobrazit upravit hledat další předchozí zpět nový nová stáhnout
  görüntüle göster düzenle ara sonraki önceki geri yeni ayrıntılar detay indir
  lihat ubah cari berikutnya sebelumnya kembali baru xem sửa
  просмотр посмотреть показать смотреть редактировать изменить правка поиск найти далее следующая предыдущая назад
  вперёд подробнее новый новая новое скачать переглянути редагувати пошук далі
  προβολή επεξεργασία αναζήτηση επόμενη προηγούμενη عرض تعديل بحث التالي السابق הצג עריכה חיפוש הבא הקודם
  表示 詳細 編集 検索 次へ 前へ 戻る 新規 見る ダウンロード プレビュー 查看 详情 詳情 编辑 編輯 搜索 搜尋 下一页 上一页 下一頁 上一頁 返回 更多
  新建 下载 下載 预览 보기 상세 수정 편집 검색 다음 이전

# As a label they show something. In an address they may reopen a ticket, or mark a message as read.
viewing_as_a_label: >-
  open read reload refresh reply öffnen antworten ouvrir répondre abrir responder apri rispondi openen reageren otwórz
  odpowiedz открыть ответить 開く 返信 打开 回复 열기

# Of the viewing words, those that may change a row on which they stand.
moving: >-
  more less next previous prev back first last go get weiter zurück mehr suivant précédent retour siguiente anterior
  volver más mais voltar avanti indietro volgende vorige terug meer dalej więcej далее назад вперёд 次へ 前へ 戻る 다음 이전

# They open a form, unless they name a record, as /cart/add/3 does.
opening: >-
  add create update change modify write upload import insert invite register signup login signin reply rename
  submit

# Of those, the ones that a list uses for its records' own forms, as in /users/4/change.
editing: change modify update

# Places that the dictionary lacks, or that it also knows as verbs.
places: >-
  home index main overview summary dashboard inbox outbox admin administration account profile help support faq wiki
  blog forum about contact legal privacy shop store basket cart checkout catalog catalogue calendar timeline roadmap
  changelog log history activity status setup config configuration prefs security billing general advanced team group
  people staff media feed rss map sitemap board backlog page content data api docs stats analytics code source
  password email mail me tab form table chart graph image photo file document attachment guide manual
  start startseite übersicht einstellungen konto profil hilfe kontakt impressum verlauf kommentare
  accueil paramètres compte aide historique commentaires inicio ajustes configuración cuenta perfil ayuda historial
  comentarios configurações conta ajuda histórico impostazioni profilo aiuto cronologia commenti instellingen overzicht
  geschiedenis ustawienia pomoc historia komentarze ayarlar yardım geçmiş главная настройки профиль помощь история
  комментарии ホーム 設定 一覧 履歴 ヘルプ 首页 设置 列表 历史 帮助 记录 홈 설정 목록

# Commands that the dictionary lacks, or that it also knows as nouns. Even a menu does not excuse them.
commands: >-
  logout logoff signout signoff unsubscribe deactivate del rm unset unstar unfollow unwatch unlike unmute unflag unban
  unpublish unarchive unassign unsuspend upvote downvote reindex resend resync regenerate recalculate sync impersonate
  clear reset mark flush purge empty toggle switch set run stop restart reboot cancel close lock vote like favorite
  favourite clone duplicate move ban kill reject resume pause retry undo revert rebuild push send save

# Alone, each may be a folder's name. Before another word it is a command.
commands_with_an_object: >-
  archive trash star flag pin block follow watch mute snooze bookmark complete claim release refund dismiss bump hide
  wipe drop join leave accept decline confirm read

logging_out: >-
  logout logoff signout signoff log_out log_off sign_out sign_off end_session abmelden ausloggen abmeldung déconnexion
  déconnecter deconnexion cerrar_sesión desconectar salir sair terminar_sessão encerrar_sessão esci disconnetti uitloggen
  afmelden logga_ut logg_ut log_ud kirjaudu_ulos wyloguj odhlásit odhlášení kijelentkezés deconectare çıkış çıkış_yap
  cikis oturumu_kapat keluar đăng_xuất выйти выход вийти вихід αποσύνδεση خروج התנתק ログアウト サインアウト 退出 注销 登出 로그아웃

logging_in: >-
  login signin log_in log_on sign_in anmelden einloggen connexion se_connecter iniciar_sesión entrar accedi inloggen
  logga_in zaloguj zaloguj_się přihlásit giriş giriş_yap войти вход ログイン 登录 登入 로그인

# Names in a query that page, sort, search, or say where a visitor came from. One word of a name is enough.
reading_parameters: >-
  page p pg offset start skip limit per size count max cursor after before since until from to sort sortby order orderby
  ordering dir direction asc desc o q s query search term terms keyword keywords filter filters category cat tag type
  kind group view tab section layout format fields columns col include embed year month week day date period range
  letter version rev revision ref source utm next return returnto redirect back referrer show v t ts
  seite pagina página strona sayfa suche recherche buscar tri orden

# They filter a list, and would set a single record.
state_parameters: status state label priority

# Their value is a path.
routing_parameters: page p route r mod module exec controller option view section

# Their value is what the request does.
action_parameters: action act do op cmd command task mode func function method a template aktion accion acao azione
