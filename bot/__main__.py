from bot.cli.main import tablehost

if __name__ == "__main__":
    tablehost(prog_name="tablehost")
