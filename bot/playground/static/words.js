// The page's own words. The bot's come from the bot.
const WORDS = {
  en: {
    durak: "Durak",
    playground: "playground",
    accounts: "Test accounts",
    ephemeral: "Ephemeral messages",
    ephemeralHelp: "Group messages that one member alone sees. Off: an older server without them",
    group: "Group",
    private: "Private chat",
    offline: "No connection. Is durak-bot demo still running?",
    rename: "Rename",
    cancel: "Cancel",
    ok: "OK",
    commands: "Commands",
    message: "Message",
    send: "Send",
    reply: "Reply",
    delete: "Delete",
    kilobytes: "KB",
    viewingAs: "you are here as {}",
    withBot: "private chat with the bot",
    onlyYou: "Only you see this",
    openAs: "Open this link as",
    outsideLink: "In Telegram this opens {}",
    noAnswer: "The bot did not answer.",
    groupWelcome: "This is the real bot, on your own computer. All four accounts are yours: switch between them above.",
    privateWelcome: "Press /solo to play the computer.",
    stepNew: "Press /new below to open a table.",
    stepJoin: "Press Join as each player (switch accounts above), or Add bot. Then Start.",
    stepPlay: "Tap a green card in a private chat, or press My cards.",
  },
  ru: {
    durak: "Дурак",
    playground: "песочница",
    accounts: "Тестовые аккаунты",
    ephemeral: "Скрытые сообщения",
    ephemeralHelp: "Сообщения в группе, которые видит один участник. Выключено: старый сервер, где их нет",
    group: "Группа",
    private: "Личный чат",
    offline: "Нет связи. Команда durak-bot demo ещё работает?",
    rename: "Переименовать",
    cancel: "Отмена",
    ok: "ОК",
    commands: "Команды",
    message: "Сообщение",
    send: "Отправить",
    reply: "Ответить",
    delete: "Удалить",
    kilobytes: "КБ",
    viewingAs: "вы здесь как {}",
    withBot: "личный чат с ботом",
    onlyYou: "Видно только вам",
    openAs: "Кто откроет ссылку?",
    outsideLink: "В Telegram откроется {}",
    noAnswer: "Бот не ответил.",
    groupWelcome: "Это настоящий бот, запущенный на вашем компьютере. Все четыре аккаунта ваши: переключайте их наверху.",
    privateWelcome: "Нажмите /solo, чтобы сыграть с компьютером.",
    stepNew: "Нажмите /new внизу, чтобы собрать стол.",
    stepJoin: "Нажмите «Играю» за каждого игрока (аккаунты наверху) или «Добавить бота». Затем «Начать».",
    stepPlay: "Ходите зелёными картами в личном чате или нажмите «Мои карты».",
  },
};

export function word(key, value = "") {
  return WORDS[document.documentElement.lang][key].replace("{}", () => value);
}

export function translate(root) {
  for (const node of root.querySelectorAll("[data-word]")) node.textContent = word(node.dataset.word);
  for (const node of root.querySelectorAll("[data-label]")) node.title = node.ariaLabel = word(node.dataset.label);
}
