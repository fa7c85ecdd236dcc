"""Help and completion for typed commands, made from the declarations."""

from collections.abc import Mapping, Sequence
from textwrap import wrap

from msgspec import Struct

from veilleur.base.errors import InvalidInput
from veilleur.model.params import Kind, Param
from veilleur.parsing.completion import complete, find_any_form
from veilleur.parsing.flags import flag_of
from veilleur.parsing.forms import Form, command_word, declared_form
from veilleur.rulesets import load_ruleset, ruleset_names, variants
from veilleur.session.session import Session
from veilleur.values import ValueReader, describe_value
from veilleur.views.writer import TextWriter, padded, width
from veilleur.wording.translator import Translator

_WIDEST_NAME = 34


def game_titles(lang: str) -> list[str]:
    """Return the games and their variants as this user types them: by name in English, and by title in French."""
    if lang == "en":
        return [*ruleset_names(), *(variant.name for _, variant in variants())]
    words = [*(load_ruleset(name).words for name in ruleset_names()), *(variant.words for _, variant in variants())]
    return [Translator(lang, None, None, each)("title") for each in words]


def print_list(title: str, rows: Sequence[tuple[str, str]], out: TextWriter) -> None:
    """Write names with their explanations, which are wrapped beside them."""
    out.print()
    out.print(title, "bold")
    left = min(_WIDEST_NAME, max(width(name) for name, _ in rows))
    for name, text in rows:
        lines = wrap(text, max(30, out.columns - left - 5)) or [""]
        for index, line in enumerate(lines):
            out.print(f"  {padded('' if index else name, left)}  {line}")


class Manual:
    """Explains and completes a front end's commands, and the game's actions if a campaign is open."""

    def __init__(self, say: Translator, commands: Mapping[str, type[Struct]], session: Session | None) -> None:
        self.reader = session.reader() if session else None
        self.values = self.reader.values if self.reader else ValueReader(say)
        self.say = self.values.say
        self.commands = {name: declared_form(name, declaration) for name, declaration in commands.items()}

    def complete(self, words: Sequence[str]) -> list[str]:
        """Return the whole words that the last of these could be."""
        return complete(self.values, self.reader, words, self.commands)

    def print_all(self, out: TextWriter) -> None:
        """Write every command and action, each with its syntax."""
        say = self.say
        print_list(say("cli.commands"), [self._row(form) for form in self.commands.values()], out)
        if self.reader:
            forms = [form for form in self.reader.forms.values() if form.listed]
            forms += [declared_form(adviser.name, adviser) for adviser in self.reader.rules.advisers]
            print_list(say("cli.actions", game=say("title")), [self._row(form) for form in forms], out)

    def print_one(self, word: str, out: TextWriter) -> None:
        """Write the syntax and the options of one command or action."""
        form = find_any_form(word, self.values, self.reader, self.commands)
        if form is None:
            raise self.reader.unknown_action(word, *self.commands) if self.reader else InvalidInput("no_campaign_yet")
        out.print(out.program + self._syntax(form), "bold")
        out.print(self.say(f"help.{form.name}"))
        if form.all_params:
            print_list(self.say("cli.flags"), [self._option(param, form) for param in form.all_params], out)

    def _row(self, form: Form) -> tuple[str, str]:
        return self._syntax(form), self.say(f"help.{form.name}")

    def _syntax(self, form: Form) -> str:
        say = self.say
        words = [command_word(form.name, say)]
        if form.takes_who:
            words.append(f"[{say.label('who').upper()}…]")
        by_name = {param.name: param for param in form.params}
        for param in (by_name[name] for name in form.positional):
            label = say.label(param, form.name).upper().replace(" ", "-")
            position = 1 if param.kind is Kind.PRESET else len(words)
            words.insert(position, label if param.required else f"[{label}]")
        return " ".join(words)

    def _option(self, param: Param, form: Form) -> tuple[str, str]:
        say, flag = self.say, flag_of(self.values, param, form.name)
        inner = param.each if param.kind is Kind.LIST else param
        parts = [say.help(param, form.name) or f"{say.label(param, form.name)}."]
        if param.kind is Kind.FLAG and param.default:
            return say("cli.negated", flag=flag[2:]), say("cli.negation", cause=parts[0])
        if param.name == "ruleset":
            words = game_titles(say.lang)
        else:
            words = self.values.as_spoken(inner.words)
        if words and param.name != "dice":
            parts.append(say("cli.among", words=words))
        if inner.kind is Kind.RECORD:
            parts.append(say("cli.with_keys", keys=[self.values.key(field, param.name) for field in inner.fields]))
        if param.required:
            parts.append(say("cli.required"))
        elif param.default and not form.partial and param.kind not in (Kind.LIST, Kind.RECORD):
            parts.append(
                say("cli.default", value=describe_value(param, self.values.written(param, param.default), say))
            )
        return flag, " ".join(parts)
